import type { EntryFilter } from '../../../sdk/contract/entries.ts';
import { sumOf } from '../../../sdk/model/reports/sum.ts';
import { MINUTE_MS } from '../../../sdk/model/time/durations.ts';
import type { DocumentReader, DocumentStore } from '../../ports/documents.ts';
import { partOf } from '../collections.ts';
import { findPromotion } from '../promotion-records.ts';
import { type EntryScope, entriesOf, scopeOf } from './entry-scope.ts';

/** Longer than any transaction takes, so no entry with an earlier time is still to come. */
export const SETTLED_MS = 5 * MINUTE_MS;

/** Fewer are quicker to count again than to keep a tally of. */
export const WORTH_A_TALLY = 100;

const NO_TALLY = { before: 0, count: 0 };

/**
 * Counting takes longer the more there are, and a counter would make entrants contend. So the
 * reader keeps a tally of the settled entries, and counts only those that have come since.
 */
export async function countEntries(
  documents: DocumentStore,
  { promotionId, prizeId }: Pick<EntryFilter, 'promotionId' | 'prizeId'>,
): Promise<number> {
  const scope = await scopeOf(documents, { promotionId, prizeId });
  const tallies = partOf(promotionId, 'tallies');
  const id = prizeId ? `prize-${prizeId}` : 'all';
  const stored = await documents.get(tallies, id);
  const now = Date.now();
  // Taken while the clock ran ahead, it would pass over the entries that are still to come.
  const isFromFuture = stored !== undefined && stored.before > now;
  const known = stored && !isFromFuture ? stored : NO_TALLY;

  const settledBefore = Math.max(known.before, now - SETTLED_MS);
  const settled = await countBetween(documents, scope, known.before, settledBefore);
  const count = known.count + settled;
  if (settled >= WORTH_A_TALLY || isFromFuture) {
    // It ends with its last entry, because the clock may be wrong.
    const before = (await lastTimeBefore(documents, scope, settledBefore)) + 1;
    await documents.transact(async (transaction) => {
      if (await findPromotion(transaction, promotionId))
        transaction.set(tallies, { id, before, count });
    });
  }
  return count + (await countBetween(documents, scope, settledBefore));
}

async function countBetween(
  reader: DocumentReader,
  scope: EntryScope,
  from: number,
  until?: number,
): Promise<number> {
  const counts = scope.map((group) => reader.count(entriesOf(group, from, until)));
  return sumOf(await Promise.all(counts));
}

async function lastTimeBefore(
  reader: DocumentReader,
  scope: EntryScope,
  until: number,
): Promise<number> {
  const pages = await Promise.all(
    scope.map((group) => reader.query({ ...entriesOf(group, 0, until), limit: 1 })),
  );
  return Math.max(0, ...pages.flatMap(({ items }) => items.map(({ time }) => time)));
}
