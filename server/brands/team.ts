import type { Actor } from '../../sdk/model/accounts/access.ts';
import type { Membership } from '../../sdk/model/brands/membership.ts';
import { roleAllows } from '../../sdk/model/brands/roles.ts';
import { StorylensError } from '../../sdk/model/errors/error.ts';
import { USERS, type UserRecord } from '../accounts/collections.ts';
import type { Transaction } from '../ports/documents.ts';
import { notAMember, ROLE_FALLS_SHORT, readMembers } from './brand-records.ts';

export interface Team {
  brand: UserRecord;
  members: Membership[];
  /** The actor's. */
  own: Membership;
}

/**
 * For a change to who is in a brand. It asks again whether the actor may, because somebody who is
 * being removed must not give themselves a way back in with a request that is already under way.
 */
export async function readTeam(
  transaction: Transaction,
  { ownerId, personId, action }: Actor,
): Promise<Team> {
  const brand = await transaction.get(USERS, ownerId);
  const members = await readMembers(transaction, ownerId);
  const own = members.find(({ userId }) => userId === personId);
  if (!brand || !own) throw notAMember();
  if (!roleAllows(own.role, action))
    throw new StorylensError('permission-denied', ROLE_FALLS_SHORT);
  return { brand, members, own };
}
