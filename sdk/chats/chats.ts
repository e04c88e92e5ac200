import { perBackend } from '../backend/per-backend.ts';
import { Conversation } from './conversation.ts';
import type { ChatTarget } from './follow-chat.ts';

export interface Chats {
  /** Follows a chat, or the one with a recipient, and sends to it. Close it when done. */
  open(target: ChatTarget): Conversation;
}

export const chatsOf = perBackend(
  (backend): Chats => ({ open: (target) => new Conversation(backend, target) }),
);
