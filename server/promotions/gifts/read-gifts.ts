import { ACCESS } from '../../../sdk/model/audience.ts';
import type { Filter } from '../../../sdk/model/document.ts';
import { StorylensError } from '../../../sdk/model/error.ts';
import { MESSAGES } from '../../../sdk/model/messages.ts';
import { type Owned, visibleTo } from '../../../sdk/model/ownership.ts';
import { admitCaller } from '../../accounts/caller.ts';
import { loginsOf, readUser } from '../../accounts/users.ts';
import { openOperation, operation } from '../../operations/operation.ts';
import type { RequestContext } from '../../operations/request-context.ts';
import type { DocumentReader } from '../../ports/documents.ts';
import { readAll } from '../../ports/drain.ts';
import { hashSecret, matchesHash } from '../../secrets.ts';
import { ALL_GIFTS, findGift, type GiftRecord, presentGift } from './gift-records.ts';

export const listGifts = operation('listGifts', ACCESS.ownData, async (_input, context) => {
  const gifts = await giftsHeldBy(context.documents, context.caller);
  return { items: await Promise.all(gifts.map((gift) => presentGift(gift, context))) };
});

export const getGift = openOperation('getGift', async ({ giftId, key }, context) => {
  const gift = await (key ? findByKey(giftId, key, context) : findAmongOwn(giftId, context));
  if (!gift) throw new StorylensError('not-found', MESSAGES.missingDocument(giftId));
  return presentGift(gift, context);
});

/** Newest first. Only on the host does an account see what guests won with its addresses. */
export async function giftsHeldBy(reader: DocumentReader, viewer: Owned): Promise<GiftRecord[]> {
  const addresses = viewer.requester ? [] : loginsOf(await readUser(reader, viewer.userId));
  const selections: Filter<GiftRecord>[][] = [
    visibleTo(viewer),
    ...addresses.map((address): Filter<GiftRecord>[] => [['address', '==', address]]),
  ];
  const found = await Promise.all(
    selections.map((where) => readAll(reader, { from: ALL_GIFTS, where })),
  );
  const distinct = new Map(found.flat().map((gift) => [gift.id, gift]));
  return [...distinct.values()].sort((one, other) => other.time - one.time);
}

async function findByKey(
  giftId: string,
  key: string,
  { documents }: RequestContext,
): Promise<GiftRecord | undefined> {
  const gift = await findGift(documents, giftId);
  return gift && matchesHash(key, hashSecret(gift.key)) ? gift : undefined;
}

async function findAmongOwn(
  giftId: string,
  context: RequestContext,
): Promise<GiftRecord | undefined> {
  const caller = await admitCaller(context, ACCESS.ownData);
  return (await giftsHeldBy(context.documents, caller)).find(({ id }) => id === giftId);
}
