import { call } from '../backend/call.ts';
import { callWithId } from '../backend/call-with-id.ts';
import { perBackend } from '../backend/per-backend.ts';
import type { Input } from '../contract/index.ts';
import type { Chat, ChatMessage, Recipient } from '../model/chats/chat.ts';
import type { ChatVisitor } from '../model/chats/visitor.ts';
import type { Page, Paging } from '../model/documents/document.ts';
import { Conversation } from './conversation.ts';
import type { ChatTarget } from './follow-chat.ts';

/** The person's own chats, or on a brand's client, that brand's. */
export interface Chats {
  /** Follows a chat, or the one with a recipient, and sends to it. Close it when done. */
  open(target: ChatTarget): Conversation;
  /** Whom an id stands for now: a guest may have signed in since. */
  getRecipient(recipientId: string): Promise<Recipient>;
  /** One try, as whoever is signed in. A conversation keeps trying by itself. */
  send(message: Input<'sendMessage'>): Promise<ChatMessage>;
  /** Latest first. With `done`, only those that are done, or only those that are open. */
  list(paging?: Paging & { done?: boolean }): Promise<Page<Chat>>;
  /** By how the other person's name or surname begins. */
  find(name: string): Promise<Chat[]>;
  /** Where the other person came from, and their gifts from this owner. */
  getVisitor(chatId: string): Promise<ChatVisitor>;
  /** Newest first. */
  listMessages(chatId: string, paging?: Paging): Promise<Page<ChatMessage>>;
  /** The caller has seen the messages up to this number. */
  markRead(chatId: string, number: number): Promise<void>;
  /** Gives whether it is done now. It stays open if they have written after message `number`. */
  setDone(chatId: string, done: boolean, number?: number): Promise<boolean>;
  setBlocked(chatId: string, blocked: boolean): Promise<void>;
}

export const chatsOf = perBackend(
  (backend): Chats => ({
    open: (target) => new Conversation(backend, target),
    getRecipient: (recipientId) => call(backend, 'getRecipient', { recipientId }),
    send: (message) => callWithId(backend, 'sendMessage', message),
    list: (paging) => call(backend, 'listChats', { ...paging }),
    find: async (name) => (await call(backend, 'findChats', { name })).items,
    getVisitor: (chatId) => call(backend, 'getChatVisitor', { chatId }),
    listMessages: (chatId, paging) => call(backend, 'listMessages', { ...paging, chatId }),
    async markRead(chatId, number) {
      await call(backend, 'markChatRead', { chatId, number });
    },
    async setDone(chatId, done, number) {
      return (await call(backend, 'setChatDone', { chatId, done, number })).done;
    },
    async setBlocked(chatId, blocked) {
      await call(backend, 'setChatBlocked', { chatId, blocked });
    },
  }),
);
