import type { MadeByMember } from '../../sdk/model/brands/brand.ts';
import type { Collection } from '../../sdk/model/documents/document.ts';
import { StorylensError } from '../../sdk/model/errors/error.ts';
import { msg } from '../../sdk/model/messages/message.ts';
import type { Belongings } from '../accounts/belongings.ts';
import { type Session, USERS, type UserRecord } from '../accounts/collections.ts';
import type { DocumentReader, Index } from '../ports/documents.ts';
import type { Selection } from '../ports/drain.ts';

// A customer is a user with no login and no contact, whom one owner vouches for. Nothing links them
// to a person, and an operation admits them only if its rule says so.

/** It has its owner's id. The secret is kept as it is, because a signature is checked with it. */
export interface CustomerSecret {
  id: string;
  secret: string;
  /** New with each secret. A session lasts only while the one that it was opened with is here. */
  secretId: string;
  create: number;
  /** The member who made it for a brand. */
  madeBy?: string;
}

export const CUSTOMER_SECRETS: Collection<CustomerSecret> = { path: 'customerSecrets' };

export const CUSTOMER_INDEXES: Index[] = [
  { collection: 'users', equal: ['customerOf'] },
  { collection: 'users', equal: ['customerOf', 'customerId'] },
  { collection: 'sessions', equal: ['secretId'] },
];

export const CUSTOMERS_ONLY_HERE = msg(
  'error.customer.notAllowed',
  "A shop's customer can only enter its promotions, chat with it and set its reminders.",
);

export function allCustomersOf(ownerId: string): Selection<UserRecord> {
  return { from: USERS, where: [['customerOf', '==', ownerId]] };
}

export async function findCustomer(
  reader: DocumentReader,
  ownerId: string,
  customerId: string,
): Promise<UserRecord | undefined> {
  const { items } = await reader.query({
    from: USERS,
    where: [
      ['customerOf', '==', ownerId],
      ['customerId', '==', customerId],
    ],
    limit: 1,
  });
  return items[0];
}

/** A user's `sub`, if they are this owner's customer. */
export function customerIdFor(ownerId: string, user: UserRecord | undefined): string | undefined {
  return user?.customerOf === ownerId ? user.customerId : undefined;
}

/** Refuses a customer who turns to another owner than their own. Anybody else passes. */
export function assertMayDealWith({ customerOf }: { customerOf?: string }, ownerId: string): void {
  if (customerOf && customerOf !== ownerId) {
    throw new StorylensError('permission-denied', CUSTOMERS_ONLY_HERE);
  }
}

/** Whether a customer's session is over, although the job that removes it has not run yet. */
export async function hasLapsed(
  reader: DocumentReader,
  { customerOf = '', secretId, expiresAt = 0 }: Session,
): Promise<boolean> {
  if (expiresAt <= Date.now()) return true;
  return (await reader.get(CUSTOMER_SECRETS, customerOf))?.secretId !== secretId;
}

/** Enough to tell it from another, and of no use to sign with. */
export function endingOf({ secret }: CustomerSecret): string {
  return secret.slice(-4);
}

export async function customerSecretMadeBy(
  reader: DocumentReader,
  brandId: string,
  userId: string,
): Promise<MadeByMember[]> {
  const stored = await reader.get(CUSTOMER_SECRETS, brandId);
  if (stored?.madeBy !== userId) return [];
  return [{ kind: 'customerSecret', id: stored.secretId, name: `…${endingOf(stored)}` }];
}

export const customerSecretBelongings: Belongings = {
  name: 'customerSecret',
  of: 'owner',
  holds: async (ownerId, reader) => Boolean(await reader.get(CUSTOMER_SECRETS, ownerId)),
  erase: (ownerId, { documents }) =>
    documents.transact(async (transaction) => transaction.delete(CUSTOMER_SECRETS, ownerId)),
};
