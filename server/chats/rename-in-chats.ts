import { CHAT_QUERIES, chatCollection } from '../../sdk/model/chats/chat-queries.ts';
import { MINUTE_MS } from '../../sdk/model/time/durations.ts';
import { AT_ONCE, aheadOfJob, enqueue, type JobType } from '../jobs/job.ts';
import type { DocumentStore, Transaction } from '../ports/documents.ts';
import type { Services } from '../ports/services.ts';
import { renewAppearance } from './appearance.ts';
import { findSeat, writeConversation } from './conversations.ts';

const BATCH_SIZE = 50;

/** How many of the latest chats are seen to before the reply. */
const LATEST = 10;

/** Shows a user's present name and photo to those whom they chat with. */
export const renameJob: JobType<{ userId: string; cursor?: string }> = {
  name: 'renameInChats',
  lane: 'quick',
  timeLimitMs: 5 * MINUTE_MS,
  ownerOf: ({ userId }) => userId,
  async run({ userId, cursor: from }, { documents }) {
    const query = { from: chatCollection(userId), limit: BATCH_SIZE, cursor: from };
    const { items, cursor } = await documents.query(query);
    await rename(documents, userId, items);
    return cursor ? { againAt: AT_ONCE, input: { userId, cursor } } : undefined;
  },
};

/** It reads, and then writes. Somebody with no chats costs no job. */
export async function renameLater(transaction: Transaction, userId: string): Promise<void> {
  const { items } = await transaction.query({ from: chatCollection(userId), limit: 1 });
  if (items.length > 0) enqueue(transaction, renameJob, { userId });
}

export async function renameNow(userId: string, services: Services): Promise<void> {
  const { documents } = services;
  const work = documents
    .query(CHAT_QUERIES.myChats({ userId }, { limit: LATEST }))
    .then(({ items }) => rename(documents, userId, items));
  await aheadOfJob(renameJob, work, services);
}

/** For a name that only one peer has been given. If it fails, their next message shows it. */
export async function renameFor(peerId: string, userId: string, services: Services): Promise<void> {
  const { documents, log } = services;
  await documents
    .query(CHAT_QUERIES.myChatsWith({ userId }, { peerId }))
    .then(({ items }) => rename(documents, userId, items))
    .catch((error) => log.warn({ err: error }, 'name not renewed in a chat'));
}

async function rename(
  documents: DocumentStore,
  userId: string,
  chats: { id: string }[],
): Promise<void> {
  for (const { id } of chats) {
    await documents.transact(async (transaction) => {
      const seat = await findSeat(transaction, id, { userId });
      if (!seat) return;
      const { name, photoUrl } = seat.own;
      await renewAppearance(transaction, seat);
      if (seat.own.name !== name || seat.own.photoUrl !== photoUrl) {
        writeConversation(transaction, seat.conversation);
      }
    });
  }
}
