import type { Collection, Query } from '../documents/document.ts';
import type { Role } from './roles.ts';

/** A person's place in a brand, as it is stored. Deleting it ends their access at once. */
export interface Membership {
  /** The same as `userId`, which a query can name. */
  id: string;
  userId: string;
  brandId: string;
  role: Role;
  /** When they joined. */
  time: number;
  /** For whoever made the brand, against whose quota it counts. */
  isFounder?: true;
  /** The save that made the brand. */
  saveId?: string;
  /** When a manager last suspended the brand or this member. It is how their open pages hear of that. */
  suspensionTime?: number;
}

export function membersOf(brandId: string): Collection<Membership> {
  return { path: `brands/${brandId}/members` };
}

/** A query for exactly one membership, which is how a single document is watched. */
export function queryMembership(brandId: string, userId: string): Query<Membership> {
  return { from: membersOf(brandId), where: [['userId', '==', userId]], limit: 1 };
}
