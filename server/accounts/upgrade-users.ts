import { findReader } from '../chats/membership.ts';
import { renameLater } from '../chats/rename-in-chats.ts';
import { type Upgrade, upgradeOf } from '../jobs/upgrades.ts';
import type { Services } from '../ports/services.ts';
import { USERS, type UserRecord } from './collections.ts';
import { seenNow } from './last-seen.ts';
import { linkGuest } from './link-guests.ts';

/** Starts earlier guests' idle time, links them to their accounts, and renews names in chats. */
export const upgradeUsersJob: Upgrade = upgradeOf('linkEarlierGuests', { from: USERS }, upgrade);

async function upgrade({ id, contact }: UserRecord, services: Services): Promise<void> {
  const { documents } = services;
  // An account that has changed its address since is known only by the chats that it reads.
  if (contact) await linkGuest(id, services, await findReader(documents, id));

  await documents.transact(async (transaction) => {
    const user = await transaction.get(USERS, id);
    if (!user) return;
    await renameLater(transaction, id);
    if (user.isAnonymous && !user.idleAt) transaction.set(USERS, seenNow(user));
  });
}
