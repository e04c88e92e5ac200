import type { Chat } from '../../sdk/model/chats/chat.ts';
import { chatCollection, messageCollection } from '../../sdk/model/chats/chat-queries.ts';
import { anyIn, type Belongings } from '../accounts/belongings.ts';
import { USERS } from '../accounts/collections.ts';
import type { DocumentReader } from '../ports/documents.ts';
import { readAll } from '../ports/drain.ts';
import { authorBelongings } from './authors.ts';
import { findSeat } from './conversations.ts';
import { joinChat, leaveChat } from './membership.ts';
import { presentChat, presentMessage, presentOrigin } from './present-chat.ts';

function allChats(reader: DocumentReader, userId: string): Promise<Chat[]> {
  return readAll(reader, { from: chatCollection(userId) });
}

const chatBelongings: Belongings = {
  name: 'chats',
  of: 'person',
  holds: anyIn((userId) => ({ from: chatCollection(userId) })),
  exportsGuests: true,
  permission: 'chat',

  async share(guestId, { documents }) {
    const userId = (await documents.get(USERS, guestId))?.accountId;
    if (!userId) return;
    for (const { id } of await allChats(documents, guestId)) {
      await joinChat(documents, id, { guestId, userId, role: 'reader' });
    }
  },

  async handOver(guestId, userId, { documents }) {
    for (const { id } of await allChats(documents, guestId)) {
      await joinChat(documents, id, { guestId, userId, role: 'heir' });
      await leaveChat(documents, id, guestId);
    }
  },

  async erase(userId, { documents }) {
    for (const { id } of await allChats(documents, userId)) await leaveChat(documents, id, userId);
  },

  async export(userId, { documents, host }) {
    const exported = [];
    for (const chat of await allChats(documents, userId)) {
      const from = messageCollection(userId, chat.id);
      const newestFirst = await readAll(documents, { from, orderBy: ['number', 'desc'] });
      const messages = newestFirst.reverse().map((message) => presentMessage(message, host));
      const stored = (await findSeat(documents, chat.id, { userId }))?.own.origin;
      const origin = stored && presentOrigin(stored, host);
      exported.push({ ...presentChat(chat, host), origin, messages });
    }
    return exported;
  },
};

export const CHAT_BELONGINGS: Belongings[] = [chatBelongings, authorBelongings];
