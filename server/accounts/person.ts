import { channelOf } from '../../sdk/model/accounts/contact.ts';
import type { Collection } from '../../sdk/model/documents/document.ts';
import type { DocumentReader } from '../ports/documents.ts';
import { readAll } from '../ports/drain.ts';
import { asciiSpelling } from './address-spellings.ts';
import { USERS, type UserRecord } from './collections.ts';
import { findAccountId } from './users.ts';

// A person is an account with the guests that confirmed its addresses. The link runs one way:
// nothing that is read through it may reach a guest.

/** Every guest that has been an account's, also one that has confirmed another address since. */
export function guestLinksOf(accountId: string): Collection<{ id: string }> {
  return { path: `my/${accountId}/guests` };
}

/** The guests that are the account's now. A guest has none. */
export async function guestsOf(reader: DocumentReader, accountId: string): Promise<UserRecord[]> {
  const links = await readAll(reader, { from: guestLinksOf(accountId) });
  const guests = await Promise.all(links.map(({ id }) => reader.get(USERS, id)));
  return guests.filter((guest): guest is UserRecord => guest?.accountId === accountId);
}

/** A guest's account, if they have one, or the account itself. */
export async function accountBehind(
  reader: DocumentReader,
  user: UserRecord | undefined,
): Promise<UserRecord | undefined> {
  if (!user?.isAnonymous) return user;
  return user.accountId ? reader.get(USERS, user.accountId) : undefined;
}

/** The account that a guest belongs to, unless `other` is the same person. Its link may still be on its way. */
export async function otherPersonBehind(
  reader: DocumentReader,
  { accountId, contact }: UserRecord,
  other: UserRecord,
): Promise<string | undefined> {
  const personId = accountId ?? (contact && (await findAccountId(reader, contact.address)));
  return personId === (other.accountId ?? other.id) ? undefined : personId;
}

/** The addresses that a guest has confirmed as the person that it is now. */
export function addressesOf({ contact, earlierAddresses = [] }: UserRecord): string[] {
  return contact ? [...new Set([...earlierAddresses, contact.address])] : [];
}

export function hasConfirmed(guest: UserRecord, address: string): boolean {
  return addressesOf(guest).map(asciiSpelling).includes(asciiSpelling(address));
}

/** Where to send what a user once asked to have sent to `address`. */
export async function currentAddress(
  reader: DocumentReader,
  userId: string,
  address: string,
): Promise<string> {
  const user = await reader.get(USERS, userId);
  if (user?.isAnonymous && !hasConfirmed(user, address)) return address;
  const account = await accountBehind(reader, user);
  return account?.[channelOf(address)] ?? address;
}
