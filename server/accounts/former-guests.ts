import { type Owned, visibleTo } from '../../sdk/model/accounts/ownership.ts';
import type { Collection } from '../../sdk/model/documents/document.ts';
import type { DocumentReader } from '../ports/documents.ts';
import { readAll } from '../ports/drain.ts';
import { USERS, type UserRecord } from './collections.ts';

/** Whom a guest became. `requester` is the partner whose consent window that happened in. */
export interface FormerGuest extends Owned {
  id: string;
  /** The account that the guest belonged to, if somebody else signed in. Its personal things go there. */
  personId?: string;
}

/** Kept for ever, as links keep a guest's id. */
export const FORMER_GUESTS: Collection<FormerGuest> = { path: 'formerGuests' };

/** The successor may have been a guest who has signed in since, or may be gone. */
export async function findHeir(reader: DocumentReader, userId: string): Promise<Owned | undefined> {
  const successor = await reader.get(FORMER_GUESTS, userId);
  if (!successor) return undefined;
  return (await reader.get(USERS, successor.userId))
    ? successor
    : findHeir(reader, successor.userId);
}

/** The user that an id stands for now. A guest's id lives on in links and embeds. */
export async function findCurrentUser(
  reader: DocumentReader,
  userId: string,
): Promise<UserRecord | undefined> {
  const user = await reader.get(USERS, userId);
  if (user) return user;
  const heir = await findHeir(reader, userId);
  return heir && reader.get(USERS, heir.userId);
}

/** Who has a user's chats now. For a guest that was an account's, that is not whoever signed in. */
export async function findCurrentPerson(
  reader: DocumentReader,
  userId: string,
): Promise<UserRecord | undefined> {
  const user = await reader.get(USERS, userId);
  if (user) return user;
  const former = await reader.get(FORMER_GUESTS, userId);
  return former && findCurrentPerson(reader, former.personId ?? former.userId);
}

export function formerGuestsOf(reader: DocumentReader, successor: Owned): Promise<FormerGuest[]> {
  return readAll(reader, { from: FORMER_GUESTS, where: visibleTo(successor) });
}
