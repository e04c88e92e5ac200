import { perBackend } from '../backend/per-backend.ts';

export type Chats = object;

export const chatsOf = perBackend((): Chats => ({}));
