import { StorylensError } from '../../../sdk/model/errors/error.ts';
import { msg } from '../../../sdk/model/messages/message.ts';
import type { Entry } from '../../../sdk/model/promotions/entry.ts';
import { letRequestsIn } from '../../jobs/job.ts';
import { type Upgrade, upgradeOf } from '../../jobs/upgrades.ts';
import type { DocumentStore, Transaction } from '../../ports/documents.ts';
import { ALL_PROMOTIONS, entriesUnder, partOf } from '../collections.ts';
import { findPromotion } from '../promotion-records.ts';
import { hasStaleKeys, KEY_VERSION, withRenewedKeys } from './entry-keys.ts';
import { entriesInOrder, findEntry } from './entry-records.ts';

export const RENEWED_AT_A_TIME = 200;

const PROGRESS_ID = `entryKeys${KEY_VERSION}`;

/** Gives today's keys to the entries that an earlier version stored, the newest promotion's first. */
export const entryKeysJob: Upgrade = upgradeOf(
  `renewEntryKeys${KEY_VERSION}`,
  { from: ALL_PROMOTIONS, orderBy: ['create', 'desc'] },
  async ({ id }, context) => {
    while (!(await renewBatch(context.documents, id))) await letRequestsIn(context);
  },
);

/** An earlier release may have left it in the queue under this name. */
export const nameKeysJob: Upgrade = { ...entryKeysJob, name: 'renewNameKeys2' };

/** A small promotion need not wait for the job, and a large one never gives a list with holes. */
export async function requireRenewedKeys(
  documents: DocumentStore,
  promotionId: string,
): Promise<void> {
  if (await renewBatch(documents, promotionId)) return;
  throw new StorylensError(
    'unavailable',
    msg(
      'error.entry.upgrading',
      'The entries of this prize are being brought up to date. Please try again in a few minutes.',
    ),
  );
}

/** Goes on from where the last batch ended, and tells whether all are done. */
async function renewBatch(documents: DocumentStore, promotionId: string): Promise<boolean> {
  const upgrades = partOf(promotionId, 'upgrades');
  const progress = await documents.get(upgrades, PROGRESS_ID);
  if (progress?.done) return true;

  const { items, cursor } = await documents.query({
    ...entriesInOrder(promotionId),
    limit: RENEWED_AT_A_TIME,
    cursor: progress?.cursor,
  });
  if (items.length === 0) return true;

  // The older entries all come first.
  const done = !cursor || items.every(({ keyVersion }) => keyVersion === KEY_VERSION);
  return documents.transact(async (transaction) => {
    if (!(await findPromotion(transaction, promotionId))) return true;
    const latest = await transaction.get(upgrades, PROGRESS_ID);
    const isOvertaken = latest?.done || latest?.cursor !== progress?.cursor;
    if (latest && isOvertaken) return latest.done;

    await renew(transaction, items.filter(hasStaleKeys));
    transaction.set(upgrades, { id: PROGRESS_ID, cursor, done });
    return done;
  });
}

/** Not by `writeEntry`: to the owner's live list, nothing has changed. */
async function renew(transaction: Transaction, stale: Entry[]): Promise<void> {
  const entries = await Promise.all(stale.map(({ ticket }) => findEntry(transaction, ticket)));
  for (const entry of entries.filter((found) => found !== undefined)) {
    transaction.set(entriesUnder(entry.prizeId), withRenewedKeys(entry));
  }
}
