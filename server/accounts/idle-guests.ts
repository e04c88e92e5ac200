import type { Empty } from '../../sdk/contract/operation.ts';
import { visibleTo } from '../../sdk/model/accounts/ownership.ts';
import { DAY_MS, MINUTE_MS } from '../../sdk/model/time/durations.ts';
import { AT_ONCE, type JobType, letRequestsIn } from '../jobs/job.ts';
import type { DocumentReader, Transaction } from '../ports/documents.ts';
import { readAll } from '../ports/drain.ts';
import { ALL_BELONGINGS } from './all-belongings.ts';
import { SESSIONS, USERS, type UserRecord } from './collections.ts';
import { seenNow } from './last-seen.ts';

const BATCH_SIZE = 100;

/** Removes the guests who have long been away and hold nothing. */
export const idleGuestsJob: JobType<Empty> = {
  name: 'removeIdleGuests',
  lane: 'quick',
  timeLimitMs: 30 * MINUTE_MS,
  everyMs: DAY_MS,

  async run(_input, context) {
    const { documents } = context;
    const { items, cursor } = await documents.query({
      from: USERS,
      where: [['idleAt', '<=', Date.now()]],
      orderBy: ['idleAt', 'asc'],
      limit: BATCH_SIZE,
    });
    for (const { id } of items) {
      await letRequestsIn(context);
      await documents.transact((transaction) => removeIfIdle(transaction, id));
    }
    return cursor ? { againAt: AT_ONCE } : undefined;
  },
};

/** In one transaction, which runs again if the guest comes back or is given something meanwhile. */
async function removeIfIdle(transaction: Transaction, guestId: string): Promise<void> {
  const guest = await transaction.get(USERS, guestId);
  if (!guest?.idleAt || guest.idleAt > Date.now()) return;

  const where = visibleTo({ userId: guestId });
  const sessions = await readAll(transaction, { from: SESSIONS, where });
  const isKept =
    (sessions.length > 0 && hasDetails(guest)) || (await holdsAnything(transaction, guestId));
  if (isKept) return transaction.set(USERS, seenNow(guest));

  transaction.delete(USERS, guestId);
  for (const { id } of sessions) transaction.delete(SESSIONS, id);
}

/** Of use only for as long as a browser can come back to them. */
function hasDetails({ name, address, contact, suspended }: UserRecord): boolean {
  return Boolean(name || address || contact || suspended);
}

async function holdsAnything(reader: DocumentReader, userId: string): Promise<boolean> {
  for (const belongings of ALL_BELONGINGS) {
    if (await belongings.holds(userId, reader)) return true;
  }
  return false;
}
