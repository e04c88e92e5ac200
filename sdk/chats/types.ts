export type { Chats } from './chats.ts';
