import { ACCESS } from '../../sdk/model/accounts/audience.ts';
import type { Collection, Document } from '../../sdk/model/documents/document.ts';
import { StorylensError } from '../../sdk/model/errors/error.ts';
import { MESSAGES } from '../../sdk/model/errors/messages.ts';
import type { Promotion } from '../../sdk/model/promotions/promotion.ts';
import { MINUTE_MS } from '../../sdk/model/time/durations.ts';
import { doneBy } from '../events/done-by.ts';
import { emit } from '../events/emit.ts';
import { enqueue, type JobType } from '../jobs/job.ts';
import { ownerOperation } from '../operations/operation.ts';
import type { DocumentReader, DocumentStore, Transaction } from '../ports/documents.ts';
import { eraseAll, readAll } from '../ports/drain.ts';
import {
  deletedCollection,
  entriesUnder,
  PART_NAMES,
  partOf,
  promotionCollection,
} from './collections.ts';
import { forfeitedTickets } from './draws/forfeits.ts';
import { hasEntries } from './entries/entry-records.ts';
import {
  ALL_GIFTS,
  findGift,
  type GiftRecord,
  giftCollection,
  stateOf,
} from './gifts/gift-records.ts';
import { updatePictures } from './pictures.ts';
import { findDeletedPromotion, readOwnPromotion, readPrizes } from './promotion-records.ts';

/** What the public record is made of. It names no entrant. */
export const RECORD_PARTS: typeof PART_NAMES = ['notes', 'log', 'rules'];

export const deletePromotion = ownerOperation(
  'deletePromotion',
  ACCESS.account,
  'editPromotions',
  ({ promotionId }, { documents, actor }) =>
    documents.transact(async (transaction) => {
      const promotion = await readOwnPromotion(transaction, promotionId, actor);
      if (await owesGifts(transaction, promotion)) {
        throw new StorylensError('failed-precondition', MESSAGES.cannotDeletePromotion);
      }
      await removePromotion(transaction, promotion);
      emit(transaction, { type: 'promotion.deleted', ...doneBy(actor), promotionId });
      return {};
    }),
);

/**
 * It is gone at once, and a job clears what was under it. Gifts stay with their winners, and the
 * public record with whoever entered.
 */
export async function removePromotion(
  transaction: Transaction,
  promotion: Promotion,
): Promise<void> {
  const prizes = await readPrizes(transaction, promotion.id);
  const hasRecord = await hasEntries(transaction, promotion.id);
  const forfeited = await forfeitedTickets(transaction, promotion);
  await updatePictures(transaction, { promotion, prizes });

  const { id, name } = promotion;
  transaction.set(deletedCollection(id), { id, name, deletedAt: Date.now(), hasRecord, forfeited });
  transaction.delete(promotionCollection(promotion.id), promotion.id);
  const prizeIds = prizes.map(({ id }) => id);
  enqueue(transaction, erasePromotionJob, { promotionId: promotion.id, prizeIds });
}

export const erasePromotionJob: JobType<{ promotionId: string; prizeIds: string[] }> = {
  name: 'erasePromotion',
  lane: 'quick',
  timeLimitMs: 30 * MINUTE_MS,
  async run({ promotionId, prizeIds }, { documents }) {
    await withdrawGifts(documents, promotionId);
    const hasRecord = (await findDeletedPromotion(documents, promotionId))?.hasRecord;
    const parts = PART_NAMES.filter((name) => !hasRecord || !RECORD_PARTS.includes(name));
    const collections: Collection<Document>[] = [
      ...prizeIds.map(entriesUnder),
      ...parts.map((name) => partOf(promotionId, name)),
    ];
    for (const from of collections) await eraseAll(documents, { from });
    if (hasRecord) return;
    await documents.transact(async (transaction) =>
      transaction.delete(deletedCollection(promotionId), promotionId),
    );
  },
};

async function owesGifts(reader: DocumentReader, { id, stage }: Promotion): Promise<boolean> {
  const isDrawing = stage !== undefined && stage !== 'revealed';
  return isDrawing || (await validGifts(reader, id)).length > 0;
}

async function withdrawGifts(documents: DocumentStore, promotionId: string): Promise<void> {
  for (const { id } of await validGifts(documents, promotionId)) {
    await documents.transact(async (transaction) => {
      const gift = await findGift(transaction, id);
      if (!gift) return;
      transaction.set(giftCollection(id), { ...gift, withdrawn: true, redeemBy: Date.now() });
    });
  }
}

async function validGifts(reader: DocumentReader, promotionId: string): Promise<GiftRecord[]> {
  const gifts = await readAll(reader, {
    from: ALL_GIFTS,
    where: [['promotionId', '==', promotionId]],
  });
  return gifts.filter((gift) => stateOf(gift) === 'valid');
}
