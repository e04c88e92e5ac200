import { DAY_MS } from '../../sdk/model/time/durations.ts';
import type { DocumentStore } from '../ports/documents.ts';
import { USERS, type UserRecord } from './collections.ts';

export const IDLE_MS = 90 * DAY_MS;

/** The guest, with their idle time counted from now. */
export function seenNow(guest: UserRecord): UserRecord {
  return { ...guest, idleAt: Date.now() + IDLE_MS };
}

export function wasSeenToday({ idleAt = 0 }: UserRecord): boolean {
  return idleAt > Date.now() + IDLE_MS - DAY_MS;
}

/**
 * Reads a user who is renewing their token, as every visit does. It writes a guest at most once
 * a day, in a transaction, so that either their return or their removal comes first.
 */
export async function noteVisit(
  documents: DocumentStore,
  userId: string,
): Promise<UserRecord | undefined> {
  const user = await documents.get(USERS, userId);
  if (!user?.isAnonymous || wasSeenToday(user)) return user;

  return documents.transact(async (transaction) => {
    const guest = await transaction.get(USERS, userId);
    if (guest) transaction.set(USERS, seenNow(guest));
    return guest;
  });
}
