import type { Filter } from '../../sdk/model/document.ts';
import type { Entry } from '../../sdk/model/entry.ts';
import { ALL_ENTRIES } from '../../sdk/model/promotion-queries.ts';
import type { Belongings } from '../accounts/belongings.ts';
import { loginsOf, readUser } from '../accounts/users.ts';
import type { DocumentStore } from '../ports/documents.ts';
import { drain, readAll } from '../ports/drain.ts';
import { promotionsOf } from './collections.ts';
import { anonymised, toOwnEntry, writeEntry } from './entries/entry-records.ts';
import { ALL_GIFTS, giftCollection, presentGift } from './gifts/gift-records.ts';
import { giftsHeldBy } from './gifts/read-gifts.ts';
import { withPublicPicture } from './pictures.ts';
import { readPrizes } from './promotion-records.ts';
import { removePromotion } from './remove-promotion.ts';

type Whose = Filter<Pick<Entry, 'userId' | 'address'>>[];

const madeBy = (userId: string): Whose => [['userId', '==', userId]];
const madeWith = (address: string): Whose => [['address', '==', address]];

const promotions: Belongings = {
  name: 'promotions',

  async erase(userId, { documents }) {
    for (const promotion of await readAll(documents, { from: promotionsOf(userId) })) {
      await documents.transact((transaction) => removePromotion(transaction, promotion));
    }
  },

  async export(userId, { documents, host }) {
    const owned = await readAll(documents, { from: promotionsOf(userId) });
    return Promise.all(
      owned.map(async (promotion) => ({
        ...withPublicPicture(promotion, host),
        prizes: (await readPrizes(documents, promotion.id)).map((prize) =>
          withPublicPicture(prize, host),
        ),
      })),
    );
  },
};

const entries: Belongings = {
  name: 'entries',

  handOver: (guestId, userId, { documents }) =>
    drain(documents, { from: ALL_ENTRIES, where: madeBy(guestId) }, async (transaction, batch) => {
      for (const entry of batch) writeEntry(transaction, { ...entry, userId });
    }),

  erase: (userId, { documents }) => anonymiseEntries(documents, madeBy(userId)),
  forgetContact: (address, { documents }) => anonymiseEntries(documents, madeWith(address)),

  async export(userId, { documents }) {
    const selections = [
      madeBy(userId),
      ...loginsOf(await readUser(documents, userId)).map(madeWith),
    ];
    const found = await Promise.all(
      selections.map((where) => readAll(documents, { from: ALL_ENTRIES, where })),
    );
    const distinct = new Map(found.flat().map((entry) => [entry.ticket, entry]));
    return [...distinct.values()].map((entry) => {
      const { address, accepted, marketing } = entry;
      return { ...toOwnEntry(entry), address, accepted, marketing };
    });
  },
};

const gifts: Belongings = {
  name: 'gifts',

  handOver: (guestId, userId, { documents }) =>
    drain(documents, { from: ALL_GIFTS, where: madeBy(guestId) }, async (transaction, batch) => {
      for (const gift of batch) transaction.set(giftCollection(gift.id), { ...gift, userId });
    }),

  erase: (userId, { documents }) => eraseGifts(documents, madeBy(userId)),
  forgetContact: (address, { documents }) => eraseGifts(documents, madeWith(address)),

  async export(userId, context) {
    const held = await giftsHeldBy(context.documents, { userId });
    return Promise.all(held.map((gift) => presentGift(gift, context)));
  },
};

/** Entries go first, so that a draw under way finds nobody to give a new gift to. */
export const PROMOTION_BELONGINGS: Belongings[] = [promotions, entries, gifts];

/** They stay, because the public log must be whole. */
function anonymiseEntries(documents: DocumentStore, where: Whose): Promise<void> {
  return drain(documents, { from: ALL_ENTRIES, where }, async (transaction, batch) => {
    for (const entry of batch) writeEntry(transaction, anonymised(entry));
  });
}

function eraseGifts(documents: DocumentStore, where: Whose): Promise<void> {
  return drain(documents, { from: ALL_GIFTS, where }, async (transaction, batch) => {
    for (const { id } of batch) transaction.delete(giftCollection(id), id);
  });
}
