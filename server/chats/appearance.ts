import { ALL_ENTRIES } from '../../sdk/model/promotions/promotion-queries.ts';
import { USERS, type UserRecord } from '../accounts/collections.ts';
import { findGrant } from '../permissions/grants.ts';
import type { DocumentReader } from '../ports/documents.ts';
import { readAll } from '../ports/drain.ts';
import type { Seat, Side } from './conversations.ts';
import { type Appearance, appearanceOf, kitAppearance, publicAppearance } from './recipients.ts';
import { FORMER_MEMBER, hasStandIn, namedBy, standInFor } from './stand-ins.ts';

/** The users who have a copy on one side of a chat. */
interface Members {
  guest?: UserRecord;
  account?: UserRecord;
}

/** Gives a side the name and photo that its peer may see today. It reads, and changes the seat. */
export async function renewAppearance(reader: DocumentReader, seat: Seat): Promise<void> {
  const { own } = seat;
  own.wroteAs = await wroteAs(reader, seat);
  const members = await readMembers(reader, own);
  const user = members.guest ?? members.account;
  const { name, photoUrl } = await shownAppearance(reader, seat, members);

  const standIn = user ? standInFor(user, own.members[0]?.requester) : FORMER_MEMBER;
  Object.assign(own, name ? { name, standIn: undefined } : namedBy(standIn), { photoUrl });
}

/** Of an older chat, it is known that the first side began it, and whether a name was shown. */
export async function wroteAs(
  reader: DocumentReader,
  { own, index }: Seat,
): Promise<NonNullable<Side['wroteAs']>> {
  if (own.wroteAs) return own.wroteAs;
  if (hasStandIn(own)) return index === 0 ? 'guest' : 'nobody';
  const writer = await reader.get(USERS, own.userId);
  return writer?.isAnonymous === false ? 'account' : 'guest';
}

async function readMembers(reader: DocumentReader, { members }: Side): Promise<Members> {
  const users = await Promise.all(members.map(({ userId }) => reader.get(USERS, userId)));
  return {
    guest: users.find((user) => user?.isAnonymous),
    account: users.find((user) => user && !user.isAnonymous),
  };
}

async function shownAppearance(
  reader: DocumentReader,
  seat: Seat,
  members: Members,
): Promise<Appearance> {
  const { guest, account } = members;
  // An account that is written to answers in its kit. In a chat that it began, it is a person.
  const branded = (seat.index === 1 || account?.isBrand) && !guest && kitAppearance(account);
  if (branded) return branded;

  const hasWritten = seat.own.wroteAs !== 'nobody';
  if (hasWritten && account?.name && (await showsAccount(reader, seat, members))) {
    return appearanceOf(account);
  }
  if (hasWritten && guest?.name) return appearanceOf(guest);

  const shown = account && !guest ? await publicAppearance(reader, account) : {};
  const isVisitor = guest !== undefined || seat.own.members[0]?.requester !== undefined;
  if (shown.name || !hasWritten || !isVisitor) return shown;
  return { ...shown, name: await nameInEntries(reader, seat) };
}

/** Whether the peer may see the name of the account on a side that has written. */
async function showsAccount(
  reader: DocumentReader,
  { own, peer }: Seat,
  { guest, account }: Members,
): Promise<boolean> {
  if (own.wroteAs === 'account') return true;
  const requester = own.members[0]?.requester;
  const grant = account && requester ? await findGrant(reader, account.id, requester) : undefined;
  const isGranted = grant?.permissions.profile?.granted;
  if (!guest) return !requester || isGranted === true;
  if (guest.accountId !== account?.id || isGranted === false) return false;

  // A guest, or a page's script, could write to a second guest to read its account's name there.
  const recipient = await reader.get(USERS, peer.userId);
  return recipient?.isAnonymous === false && peer.members.every((member) => !member.requester);
}

/** The name that they last gave in one of the peer's own promotions. */
async function nameInEntries(
  reader: DocumentReader,
  { own, peer }: Seat,
): Promise<string | undefined> {
  const entries = await readAll(reader, {
    from: ALL_ENTRIES,
    where: [['userId', '==', own.userId]],
  });
  const named = entries.filter(({ owner, name }) => owner === peer.userId && name);
  return named.sort((one, other) => other.time - one.time)[0]?.name.replace(/\s+/g, ' ');
}
