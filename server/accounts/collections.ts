import type { Collection } from '../../sdk/model/document.ts';
import type { User } from '../../sdk/model/user.ts';

/** One browser or program that is signed in. Deleting it ends its tokens at once. */
export interface Session {
  id: string;
  userId: string;
  /** The partner origin that it was made for, and works from. */
  requester?: string;
  refreshHash: string;
  create: number;
}

export const USERS: Collection<User> = { path: 'users' };
export const SESSIONS: Collection<Session> = { path: 'sessions' };
