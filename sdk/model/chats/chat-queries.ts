import type { Owned } from '../accounts/ownership.ts';
import { madeThrough } from '../accounts/ownership.ts';
import type { Collection, Filter, Query } from '../documents/document.ts';
import type { Chat, ChatMessage } from './chat.ts';

export function chatCollection(userId: string): Collection<Chat> {
  return { path: `my/${userId}/dms` };
}

export function messageCollection(userId: string, chatId: string): Collection<ChatMessage> {
  return { path: `my/${userId}/dms/${chatId}/messages`, defaults: { message: '' } };
}

function latestChats(viewer: Owned, limit: number, ...filters: Filter<Chat>[]): Query<Chat> {
  return {
    from: chatCollection(viewer.userId),
    where: [...madeThrough(viewer), ...filters],
    orderBy: ['time', 'desc'],
    limit,
  };
}

/** Two people have a chat for each site that they have talked through, and seldom more than one. */
const MOST_CHATS_WITH_ONE_PEER = 20;

export const CHAT_QUERIES = {
  myChats: (viewer: Owned, { limit, done }: { limit: number; done?: boolean }): Query<Chat> =>
    done === undefined
      ? latestChats(viewer, limit)
      : latestChats(viewer, limit, ['done', '==', done]),

  myUnreadChats: (viewer: Owned, { limit }: { limit: number }): Query<Chat> =>
    latestChats(viewer, limit, ['hasUnread', '==', true]),

  myChatsWith: (viewer: Owned, { peerId }: { peerId: string }): Query<Chat> =>
    latestChats(viewer, MOST_CHATS_WITH_ONE_PEER, ['peerId', '==', peerId]),

  myChat: (viewer: Owned, { chatId }: { chatId: string }): Query<Chat> =>
    latestChats(viewer, 1, ['chatId', '==', chatId]),

  myMessages: (
    viewer: Owned,
    { chatId, limit }: { chatId: string; limit: number },
  ): Query<ChatMessage> => ({
    from: messageCollection(viewer.userId, chatId),
    where: madeThrough(viewer),
    orderBy: ['number', 'desc'],
    limit,
  }),
};
