import type { Owned } from '../../sdk/model/accounts/ownership.ts';
import type { PermissionId } from '../../sdk/model/accounts/permissions.ts';
import type { Account, Claims } from '../../sdk/model/accounts/user.ts';
import type { Collection } from '../../sdk/model/documents/document.ts';
import type { BrandKit } from '../../sdk/model/kits/brand-kit.ts';
import type { Index } from '../ports/documents.ts';

export interface UserRecord extends Account {
  /** The upload that `photoUrl` was made from. */
  photoPath?: string;
  /** `contact`'s address, where a query can reach it. */
  contactAddress?: string;
  /** The account that a guest's contact has led to. The guest must never learn of it. */
  accountId?: string;
  /** What a guest confirmed before `contact`, and led to the same account. It is as secret. */
  earlierAddresses?: string[];
  /** When a guest goes, unless they come back or hold something. */
  idleAt?: number;
  /** Kept here, so that whatever has read an owner can dress its reply with no further read. */
  kit?: BrandKit;
  /** An owner that nobody signs in as. It has a name, and no address. */
  isBrand?: true;
  /** For a shop's customer: the owner who vouches for them. */
  customerOf?: string;
  /** That owner's id for them, which is the `sub` of their tokens. */
  customerId?: string;
  /** Their address on that owner's word. It proves nothing, and leads to no account. */
  vouchedEmail?: string;
}

/** One browser or program that is signed in. Deleting it ends its tokens at once. */
export interface Session extends Owned {
  id: string;
  /** What an account lets the partner's page do. */
  grants?: PermissionId[];
  /** For a shop's customer, who is the same on every site and so has no `requester`. */
  customerOf?: string;
  /** The customer secret that it was opened with. */
  secretId?: string;
  /** Only a customer's ends by itself. */
  expiresAt?: number;
  refreshHash: string;
  create: number;
}

export const USERS: Collection<UserRecord> = { path: 'users' };
export const SESSIONS: Collection<Session> = { path: 'sessions' };

export const NO_CLAIMS: Claims = { owner: false, manager: false };
export const CLAIMS: Collection<Claims & { id: string }> = { path: 'claims' };

/** Which account an address signs in to. Its id follows from the address, so there is only one. */
export const LOGINS: Collection<{ id: string; userId: string }> = { path: 'logins' };

export const ACCOUNT_INDEXES: Index[] = [
  { collection: 'users', equal: ['contactAddress'] },
  { collection: 'users', orderBy: ['idleAt', 'asc'] },
  { collection: 'sessions', equal: ['userId'] },
  { collection: 'sessions', equal: ['userId', 'requester'] },
  { collection: 'sessions', equal: ['refreshHash'] },
  { collection: 'formerGuests', equal: ['userId'] },
  { collection: 'formerGuests', equal: ['userId', 'requester'] },
  { collection: 'claims', equal: ['creator'] },
  { collection: 'claims', equal: ['manager'] },
  { collection: 'claims', equal: ['author'] },
  { collection: 'users', equal: ['isBrand'] },
];
