import type { Membership } from '../../sdk/model/brands/membership.ts';
import { StorylensError } from '../../sdk/model/errors/error.ts';
import { msg } from '../../sdk/model/messages/message.ts';
import { USERS } from '../accounts/collections.ts';
import type { DocumentReader } from '../ports/documents.ts';
import { readAll } from '../ports/drain.ts';
import { membershipsOf, readMembers } from './brand-records.ts';

// A brand always has an admin. Whatever could take one away reads all the members in its
// transaction, so of two admins who go at once, the second finds that they are the last.

export function isLastAdmin(members: Membership[], userId: string): boolean {
  const admins = members.filter(({ role }) => role === 'admin');
  return admins.length === 1 && admins[0]?.userId === userId;
}

export function assertNotLastAdmin(members: Membership[], userId: string): void {
  if (!isLastAdmin(members, userId)) return;
  throw new StorylensError(
    'failed-precondition',
    msg('error.brand.lastAdmin', 'A brand needs an admin. Make somebody else an admin first.'),
  );
}

/** All the memberships of an account that is to be deleted, unless a brand cannot do without it. */
export async function membershipsToGiveUp(
  reader: DocumentReader,
  userId: string,
): Promise<Membership[]> {
  const memberships = await readAll(reader, membershipsOf(userId));
  for (const { brandId, role } of memberships) {
    if (role !== 'admin' || !isLastAdmin(await readMembers(reader, brandId), userId)) continue;
    const { name = '' } = (await reader.get(USERS, brandId)) ?? {};
    throw new StorylensError(
      'failed-precondition',
      msg(
        'error.brand.lastAdminAccount',
        'You are the only admin of “{name}”. Make somebody else an admin, or delete the brand first.',
        { name },
      ),
    );
  }
  return memberships;
}
