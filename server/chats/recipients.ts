import type { Recipient } from '../../sdk/model/chats/chat.ts';
import { StorylensError } from '../../sdk/model/errors/error.ts';
import { msg } from '../../sdk/model/messages/message.ts';
import type { UserRecord } from '../accounts/collections.ts';
import { findCurrentUser } from '../accounts/former-guests.ts';
import { readClaims } from '../accounts/users.ts';
import { shownKit } from '../kits/read-kit.ts';
import type { DocumentReader } from '../ports/documents.ts';

export type Appearance = Pick<Recipient, 'name' | 'photoUrl'>;

export function unreachableRecipient(): StorylensError {
  return new StorylensError(
    'not-found',
    msg('error.chat.recipientMissing', 'This person cannot be found. They may have left.'),
  );
}

export async function readRecipient(reader: DocumentReader, userId: string): Promise<UserRecord> {
  const user = await findCurrentUser(reader, userId);
  if (!user || user.suspended) throw unreachableRecipient();
  return user;
}

/** Anybody can write to an id, so doing that must not be a way to learn a private name. */
export async function publicAppearance(
  reader: DocumentReader,
  user: UserRecord,
): Promise<Appearance> {
  const branded = kitAppearance(user);
  if (branded) return branded;
  if (user.isBrand) return appearanceOf(user);
  const { creator } = await readClaims(reader, user.id);
  return creator === 'approved' ? appearanceOf(user) : {};
}

/** A brand kit is made to be seen by anybody. */
export function kitAppearance(user: UserRecord | undefined): Appearance | undefined {
  const kit = shownKit(user);
  return kit && { name: kit.name, photoUrl: kit.logo?.iconUrl };
}

export function appearanceOf({ name, photoUrl }: UserRecord): Appearance {
  return { name: name?.replace(/\s+/g, ' '), photoUrl };
}
