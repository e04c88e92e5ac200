import type { Entry } from '../../../sdk/model/promotions/entry.ts';
import { NAME_KEYS, nameKeysOf } from '../../search/name-keys.ts';

/**
 * Entries with no version have name keys that were folded less, and only the first two of them.
 * Those of version 2 lack the prize keys.
 */
export const KEY_VERSION = 3;

/** The pool of the entries that name no prize. */
export const EVERY_PRIZE = 'all';

/** What the lists of prizes find an entry by. An index leaves out those that lack its field. */
export function prizeKeysOf({
  playedFor,
  prizeId,
  won,
}: Entry): Pick<Entry, 'pool' | 'wonPrizeId'> {
  return { pool: playedFor ?? EVERY_PRIZE, wonPrizeId: won ? prizeId : undefined };
}

export function withRenewedKeys(entry: Entry): Entry {
  return { ...entry, ...nameKeysOf(entry.name), ...prizeKeysOf(entry) };
}

export function hasStaleKeys(entry: Entry): boolean {
  const renewed = withRenewedKeys(entry);
  const keys = [...NAME_KEYS, 'pool', 'wonPrizeId'] as const;
  return keys.some((key) => entry[key] !== renewed[key]);
}
