import { MINUTE_MS, SECOND_MS } from '../../sdk/model/durations.ts';
import { enqueue, type JobType } from '../jobs/job.ts';
import type { DocumentReader, DocumentStore, Transaction } from '../ports/documents.ts';
import { drain } from '../ports/drain.ts';
import type { Services } from '../ports/services.ts';
import { idFor } from '../secrets.ts';
import { ALL_BELONGINGS } from './all-belongings.ts';
import { CLAIMS, FORMER_GUESTS, LOGINS, USERS, type UserRecord } from './collections.ts';
import { endSessions } from './sessions.ts';

/** Late enough to catch what a request that was already under way has written. */
const SECOND_LOOK_MS = 10 * SECOND_MS;

/** Hands a retired user's things to their successor, or erases them if there is none. */
export const settleJob: JobType<{ userId: string }> = {
  name: 'settleBelongings',
  lane: 'quick',
  timeLimitMs: 30 * MINUTE_MS,
  run: ({ userId }, services) => settle(userId, services),
};

/** Removes a user, which stops their tokens at once. A job then sees to all that they had. */
export function retireUser(transaction: Transaction, user: UserRecord, successorId?: string): void {
  transaction.delete(USERS, user.id);
  transaction.delete(CLAIMS, user.id);
  for (const address of loginsOf(user)) transaction.delete(LOGINS, idFor(address));
  if (successorId) transaction.set(FORMER_GUESTS, { id: user.id, userId: successorId });
  enqueue(transaction, settleJob, { userId: user.id }, Date.now() + SECOND_LOOK_MS);
}

/** Does the job's work before the reply, so that the next screen is right. The job is the guarantee. */
export async function settleNow(user: UserRecord, services: Services): Promise<void> {
  try {
    await settle(user.id, services);
  } catch (error) {
    services.log.warn({ err: error }, 'belongings left to the job');
  }
}

export function loginsOf({ email, phone }: UserRecord): string[] {
  return [email, phone].filter((address) => address !== undefined);
}

/** Takes an address off the guests who confirmed it on partners' pages. */
export function forgetContact(documents: DocumentStore, address: string): Promise<void> {
  return drain(
    documents,
    { from: USERS, where: [['contactAddress', '==', address]] },
    async (transaction, guests) => {
      for (const guest of guests)
        transaction.set(USERS, { ...guest, contact: undefined, contactAddress: undefined });
    },
  );
}

async function settle(userId: string, services: Services): Promise<void> {
  await endSessions(services.documents, userId);
  const heirId = await findHeir(services.documents, userId);
  for (const belongings of ALL_BELONGINGS) {
    if (heirId) await belongings.handOver?.(userId, heirId, services);
    else await belongings.erase(userId, services);
  }
}

/** The successor may have been a guest who has signed in since, or may be gone. */
async function findHeir(reader: DocumentReader, userId: string): Promise<string | undefined> {
  const successorId = (await reader.get(FORMER_GUESTS, userId))?.userId;
  if (!successorId) return undefined;
  return (await reader.get(USERS, successorId)) ? successorId : findHeir(reader, successorId);
}
