import { ownerOf } from '../../sdk/model/accounts/access.ts';
import { ACCESS } from '../../sdk/model/accounts/audience.ts';
import { chatCollection } from '../../sdk/model/chats/chat-queries.ts';
import { type Upgrade, upgradeOf } from '../jobs/upgrades.ts';
import { ownerOperation } from '../operations/operation.ts';
import { foldName, NAME_KEYS } from '../search/name-keys.ts';
import { startingWith } from '../search/starting-with.ts';
import {
  type ChatRecord,
  CONVERSATIONS,
  markRead,
  readSeat,
  writeConversation,
} from './conversations.ts';
import { presentChat } from './present-chat.ts';

const MOST_FOUND = 50;

export const setChatDone = ownerOperation(
  'setChatDone',
  ACCESS.ownData,
  'answerChats',
  ({ chatId, done, number }, { documents, actor }) =>
    documents.transact(async (transaction) => {
      const seat = await readSeat(transaction, chatId, ownerOf(actor));
      const { conversation, own, peer } = seat;
      // What they wrote while this call was on its way must not be put away unseen.
      const hasMissed = number !== undefined && number < (peer.lastWritten ?? 0);
      if (done && hasMissed) return { done: own.done ?? false };

      own.done = done;
      if (done) markRead(seat, conversation.messageCount);
      writeConversation(transaction, conversation);
      return { done };
    }),
);

export const findChats = ownerOperation(
  'findChats',
  ACCESS.ownData,
  'answerChats',
  async ({ name }, { documents, actor, host }) => {
    const prefix = foldName(name);
    if (!prefix) return { items: [] };

    const pages = await Promise.all(
      NAME_KEYS.map((key) =>
        documents.query<ChatRecord>({
          from: chatCollection(actor.ownerId),
          where: startingWith(key, prefix),
          orderBy: [key, 'asc'],
          limit: MOST_FOUND,
        }),
      ),
    );
    const byId = new Map(pages.flatMap(({ items }) => items).map((chat) => [chat.id, chat]));
    const latestFirst = [...byId.values()].sort((one, other) => other.time - one.time);
    return { items: latestFirst.slice(0, MOST_FOUND).map((chat) => presentChat(chat, host)) };
  },
);

/** An index leaves out a copy that lacks its field, so earlier chats would be neither open nor found. */
export const indexChatsJob: Upgrade = upgradeOf(
  'indexEarlierChats',
  { from: CONVERSATIONS },
  ({ id }, { documents }) =>
    documents.transact(async (transaction) => {
      const conversation = await transaction.get(CONVERSATIONS, id);
      if (conversation) writeConversation(transaction, conversation);
    }),
);
