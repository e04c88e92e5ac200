export interface User {
  id: string;
  name?: string;
  email?: string;
  phone?: string;
  photoUrl?: string;
  isAnonymous: boolean;
  emailVerified: boolean;
}

export interface UserProfile {
  address?: string;
}

export type CreatorState = 'approved' | 'pending' | 'rejected';

export interface Claims {
  creator?: CreatorState;
}

/** How long the site waits after a sign-in by token before it moves on. */
export const SIGN_IN_SETTLE_MS = 500;

/** Approval changes what a token says, so both it and the claims must be fetched anew. */
export function applicationChangesClaims(state: CreatorState): boolean {
  return state === 'approved';
}
