import { channelOf } from '../../../sdk/model/accounts/contact.ts';
import { MINUTE_MS } from '../../../sdk/model/time/durations.ts';
import { USERS } from '../../accounts/collections.ts';
import { enqueue, type JobType } from '../../jobs/job.ts';
import type { DocumentReader } from '../../ports/documents.ts';
import { readAll } from '../../ports/drain.ts';
import { GIFT_MESSAGE_JOBS } from './gift-message.ts';
import { ALL_GIFTS, findGift, type GiftRecord, giftCollection } from './gift-records.ts';

/** Sends people what they won by entering without a contact, if they have confirmed one since. */
export const keepGiftsJob: JobType<{ userId: string; host: string; ownerId?: string }> = {
  name: 'keepGifts',
  lane: 'quick',
  timeLimitMs: MINUTE_MS,
  // All the winners of one draw take one turn. Somebody who confirms an address takes their own.
  ownerOf: ({ userId, ownerId = userId }) => ownerId,

  async run({ userId, host, ownerId = userId }, { documents }) {
    const user = await documents.get(USERS, userId);
    const address = user?.contact?.address ?? user?.email ?? user?.phone;
    if (!address) return;

    const won = await unsentGifts(documents, userId);
    for (const { id: giftId } of won) {
      await documents.transact(async (transaction) => {
        const gift = await findGift(transaction, giftId);
        if (!gift || gift.address) return;
        transaction.set(giftCollection(giftId), { ...gift, address });
        enqueue(transaction, GIFT_MESSAGE_JOBS[channelOf(address)], { giftId, host, ownerId });
      });
    }
  },
};

/** What somebody has won without a contact to send it to. */
export async function unsentGifts(reader: DocumentReader, userId: string): Promise<GiftRecord[]> {
  const won = await readAll(reader, { from: ALL_GIFTS, where: [['userId', '==', userId]] });
  return won.filter(({ address }) => !address);
}
