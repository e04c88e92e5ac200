import type { Brand } from '../../sdk/model/brands/brand.ts';
import { type Membership, membersOf } from '../../sdk/model/brands/membership.ts';
import type { Collection } from '../../sdk/model/documents/document.ts';
import { StorylensError } from '../../sdk/model/errors/error.ts';
import { msg } from '../../sdk/model/messages/message.ts';
import type { UserRecord } from '../accounts/collections.ts';
import type { DocumentReader, Index } from '../ports/documents.ts';
import { readAll, type Selection } from '../ports/drain.ts';

// A brand itself is one of the `USERS`, so whatever reads an owner needs to know nothing of brands.

export const BRAND_INDEXES: Index[] = [
  { collection: 'members', equal: ['userId'] },
  { collection: 'members', group: true, equal: ['userId'] },
  { collection: 'invitations', group: true, equal: ['addressKey'] },
];

const ALL_MEMBERS: Collection<Membership> = { path: 'members', group: true };

export const BRAND_SUSPENDED = msg('error.brand.suspended', 'This brand has been suspended.');
export const BRAND_NEEDED = msg('error.brand.needed', 'Choose a brand first.');
export const ROLE_FALLS_SHORT = msg('error.brand.role', 'Your role does not allow this.');

/** Also the answer for a brand that does not exist. */
export function notAMember(): StorylensError {
  return new StorylensError(
    'permission-denied',
    msg('error.brand.notMember', 'You are not a member of this brand.'),
  );
}

export function membershipsOf(userId: string): Selection<Membership> {
  return { from: ALL_MEMBERS, where: [['userId', '==', userId]] };
}

/** In the order in which they joined. */
export async function readMembers(reader: DocumentReader, brandId: string): Promise<Membership[]> {
  const members = await readAll(reader, { from: membersOf(brandId) });
  return members.sort((one, other) => one.time - other.time);
}

export function presentBrand(
  { id, name = '', suspended }: UserRecord,
  { role }: Pick<Membership, 'role'>,
): Brand {
  return { id, name, role, suspended };
}
