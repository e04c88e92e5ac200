import type { Owned } from '../../sdk/model/accounts/ownership.ts';
import { MINUTE_MS, SECOND_MS } from '../../sdk/model/time/durations.ts';
import { finishMove } from '../brands/move/move-job.ts';
import { allCustomersOf } from '../customers/customer-records.ts';
import { aheadOfJob, enqueue, type JobType } from '../jobs/job.ts';
import { RETRY } from '../jobs/retry.ts';
import { removeIfUnused } from '../media/unused-media.ts';
import { findGrant } from '../permissions/grants.ts';
import type { Transaction } from '../ports/documents.ts';
import { drain } from '../ports/drain.ts';
import type { Services } from '../ports/services.ts';
import { idFor } from '../secrets.ts';
import { ALL_BELONGINGS } from './all-belongings.ts';
import { CLAIMS, LOGINS, USERS, type UserRecord } from './collections.ts';
import { eraseGuestsOf } from './erase-guests.ts';
import { FORMER_GUESTS, type FormerGuest, findHeir, formerGuestsOf } from './former-guests.ts';
import { endSessions } from './sessions.ts';
import { loginsOf } from './users.ts';

/** Late enough to catch what a request that was already under way has written. */
const SECOND_LOOK_MS = 10 * SECOND_MS;

/** Hands a retired user's things to their successor, or erases them if there is none. */
export const settleJob: JobType<{ userId: string }> = {
  name: 'settleBelongings',
  lane: 'quick',
  timeLimitMs: 30 * MINUTE_MS,
  // Somebody has been told that their things were moved, or erased.
  retry: RETRY.forEver,
  run: ({ userId }, services) => settle(userId, services),
};

/** Removes a user, which stops their tokens at once. A job then sees to all that they had. */
export function retireUser(
  transaction: Transaction,
  user: UserRecord,
  successor?: Omit<FormerGuest, 'id'>,
): void {
  transaction.delete(USERS, user.id);
  transaction.delete(CLAIMS, user.id);
  for (const address of loginsOf(user)) transaction.delete(LOGINS, idFor(address));
  if (successor) transaction.set(FORMER_GUESTS, { ...successor, id: user.id });
  if (successor?.personId && user.photoPath) removeIfUnused(transaction, user.photoPath, 0);
  settleLater(transaction, user.id);
}

export function settleLater(transaction: Transaction, userId: string): void {
  enqueue(transaction, settleJob, { userId }, { inMs: SECOND_LOOK_MS });
}

export function settleNow(userId: string, services: Services): Promise<void> {
  return aheadOfJob(settleJob, settle(userId, services), services);
}

async function settle(userId: string, services: Services): Promise<void> {
  await endSessions(services.documents, userId);
  const heir = await findHeir(services.documents, userId);
  return heir ? handOver(userId, heir, services) : erase(userId, services);
}

/** What a partner has no permission for waits, as it is, until that is granted. */
async function handOver(
  guestId: string,
  { userId, requester }: Owned,
  services: Services,
): Promise<void> {
  const isReturned = await returnToPerson(guestId, services);
  const grant = requester ? await findGrant(services.documents, userId, requester) : undefined;
  for (const belongings of ALL_BELONGINGS) {
    const { permission, of } = belongings;
    if (isReturned && of === 'person') continue;
    const mustWait = requester && permission && !grant?.permissions[permission]?.granted;
    if (mustWait) continue;
    await belongings.handOver?.(guestId, userId, services);
    // The heir may be a guest who has an account.
    await belongings.share?.(userId, services);
  }
}

/** True if the guest belonged to another account than its successor. Its personal things are then there. */
async function returnToPerson(guestId: string, services: Services): Promise<boolean> {
  const personId = (await services.documents.get(FORMER_GUESTS, guestId))?.personId;
  if (!personId) return false;

  const isDeleted = !(await services.documents.get(USERS, personId));
  for (const belongings of ALL_BELONGINGS) {
    const kind = belongings.of === 'person' ? belongings : belongings.personal;
    if (isDeleted) await kind?.erase(guestId, services);
    else await kind?.handOver?.(guestId, personId, services);
  }
  return true;
}

async function erase(userId: string, services: Services): Promise<void> {
  await finishMove(userId, services);
  await eraseGuestsOf(userId, services);
  await returnToPerson(userId, services);
  for (const { id } of await formerGuestsOf(services.documents, { userId }))
    await erase(id, services);
  for (const belongings of ALL_BELONGINGS) await belongings.erase(userId, services);
  await drain(services.documents, allCustomersOf(userId), async (transaction, customers) => {
    for (const customer of customers) retireUser(transaction, customer);
  });
}
