import { type Owned, visibleTo } from '../../sdk/model/accounts/ownership.ts';
import type { Collection, Document, Filter } from '../../sdk/model/documents/document.ts';
import { spellingsOf } from '../accounts/address-spellings.ts';
import { USERS, type UserRecord } from '../accounts/collections.ts';
import { guestsOf, hasConfirmed } from '../accounts/person.ts';
import { loginsOf, readUser } from '../accounts/users.ts';
import type { DocumentReader } from '../ports/documents.ts';
import { readAll } from '../ports/drain.ts';

/** An entry or a gift, with the contact that it was made under. */
type Holding = Document & Owned & { address?: string };

/** The viewer's own. For an account on the host, also its guests'. */
export async function heldBy<Thing extends Holding>(
  reader: DocumentReader,
  from: Collection<Thing>,
  viewer: Owned,
): Promise<Thing[]> {
  const held = await madeBy(reader, from, viewer);
  const user = viewer.requester ? undefined : await readUser(reader, viewer.userId);
  if (!user || user.isAnonymous) return held;

  for (const guest of await guestsOf(reader, user.id)) {
    held.push(...(await heldThrough(reader, from, guest)));
  }
  for (const address of loginsOf(user).flatMap(spellingsOf)) {
    held.push(...(await leftUnder(reader, from, address)));
  }
  return held;
}

/** What an account holds through one of its guests. */
export async function heldThrough<Thing extends Holding>(
  reader: DocumentReader,
  from: Collection<Thing>,
  guest: UserRecord,
): Promise<Thing[]> {
  const things = await madeBy(reader, from, { userId: guest.id });
  return things.filter((thing) => goesWithGuest(thing, guest));
}

/** What guests made under an address, and no account holds through them. */
export async function leftUnder<Thing extends Holding>(
  reader: DocumentReader,
  from: Collection<Thing>,
  address: string,
): Promise<Thing[]> {
  const where = [['address', '==', address]] as Filter<Thing>[];
  const things = await readAll(reader, { from, where });
  const holders = await Promise.all(things.map(({ userId }) => reader.get(USERS, userId)));
  return things.filter((thing, index) => {
    const holder = holders[index];
    // A shop's word for an address gives the account with that address nothing.
    if (holder?.customerOf) return false;
    return holder?.isAnonymous && !(holder.accountId && goesWithGuest(thing, holder));
  });
}

function madeBy<Thing extends Holding>(
  reader: DocumentReader,
  from: Collection<Thing>,
  maker: Owned,
): Promise<Thing[]> {
  return readAll(reader, { from, where: visibleTo(maker) as Filter<Thing>[] });
}

/** A prize stays with the address that won it, if its guest goes on to confirm somebody else's. */
function goesWithGuest({ address }: Holding, guest: UserRecord): boolean {
  return address === undefined || hasConfirmed(guest, address);
}
