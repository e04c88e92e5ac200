import type { Auth } from 'firebase-admin/auth';
import type { Tokens } from '../../ports/tokens.ts';

const REFUSALS = [
  'auth/argument-error',
  'auth/id-token-expired',
  'auth/id-token-revoked',
  'auth/user-disabled',
  'auth/user-not-found',
];

/**
 * Each session is a Firebase user of its own, with the session's id. Whatever the holder of a
 * token does to that user through Google's endpoints, it touches no account and no other session.
 */
export function createAuthTokens(auth: Auth): Tokens {
  return {
    async issue({ id, userId, requester }) {
      const claims = { sessionId: id, userId, ...(requester && { requester }) };
      return { customToken: await auth.createCustomToken(id, claims) };
    },

    async verify(token) {
      try {
        const { uid, sessionId } = await auth.verifyIdToken(token);
        // Only a custom token brings this claim, so no other way into Firebase Auth counts.
        return sessionId === uid ? uid : undefined;
      } catch (error) {
        if (REFUSALS.includes(`${(error as { code?: string }).code}`)) return undefined;
        throw error;
      }
    },
  };
}
