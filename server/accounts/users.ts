import type { Contact } from '../../sdk/model/accounts/contact.ts';
import type { Account, Claims } from '../../sdk/model/accounts/user.ts';
import { StorylensError } from '../../sdk/model/errors/error.ts';
import { MESSAGES } from '../../sdk/model/errors/messages.ts';
import { publicAddress } from '../media/media-addresses.ts';
import type { DocumentReader, Transaction } from '../ports/documents.ts';
import { idFor } from '../secrets.ts';
import { spellingsOf } from './address-spellings.ts';
import { CLAIMS, LOGINS, NO_CLAIMS, USERS, type UserRecord } from './collections.ts';

/** For a caller, who may have been deleted since they were admitted. */
export async function readUser(reader: DocumentReader, userId: string): Promise<UserRecord> {
  const user = await reader.get(USERS, userId);
  if (!user) throw new StorylensError('unauthenticated', MESSAGES.signInRequired);
  return user;
}

export async function readClaims(reader: DocumentReader, userId: string): Promise<Claims> {
  const { creator, owner, manager, author } = (await reader.get(CLAIMS, userId)) ?? NO_CLAIMS;
  return { creator, owner, manager, author };
}

export async function findAccountId(
  reader: DocumentReader,
  address: string,
): Promise<string | undefined> {
  const logins = await Promise.all(
    spellingsOf(address).map((spelling) => reader.get(LOGINS, idFor(spelling))),
  );
  return logins.find(Boolean)?.userId;
}

export function loginsOf({ email, phone }: UserRecord): string[] {
  return [email, phone].filter((address) => address !== undefined);
}

/** Writes the user with a verified address to sign in by, in place of any other of its kind. */
export function setLogin(
  transaction: Transaction,
  user: UserRecord,
  { channel, address }: Contact,
): UserRecord {
  const former = user[channel];
  if (former && former !== address) transaction.delete(LOGINS, idFor(former));
  transaction.set(LOGINS, { id: idFor(address), userId: user.id });

  const emailVerified = user.emailVerified || channel === 'email';
  const changed = { ...user, [channel]: address, emailVerified };
  transaction.set(USERS, changed);
  return changed;
}

export function presentAccount(user: UserRecord, host: string): Account {
  const {
    photoPath,
    contactAddress,
    saveId,
    accountId,
    earlierAddresses,
    idleAt,
    kit,
    isBrand,
    customerOf,
    customerId,
    vouchedEmail,
    ...account
  } = user;
  return { ...account, photoUrl: user.photoUrl && publicAddress(user.photoUrl, host) };
}
