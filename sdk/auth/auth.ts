import { atom, onMount, type ReadableAtom } from 'nanostores';
import type { Backend, SignedIn } from '../backend/backend.ts';
import { call } from '../backend/call.ts';
import { perBackend } from '../backend/per-backend.ts';
import { unsentOf } from '../chats/unsent.ts';
import { hasCode } from '../model/errors/error.ts';
import { forgetPendingCodes } from './pending-codes.ts';

export interface Auth {
  /** Who is signed in, in every tab: `null` for nobody, and `undefined` until that is known. */
  readonly $user: ReadableAtom<SignedIn | null | undefined>;
  /** The current user's id. With nobody signed in, this signs in a new guest. */
  ensureUser(): Promise<string>;
  /** Takes the token of a verified code. A guest's things move to the account. */
  signInWithToken(token: string): Promise<void>;
  signOut(options?: { everywhere?: boolean }): Promise<void>;
}

/** Leaves nothing of the user on this device. */
export async function forgetUser(backend: Backend): Promise<void> {
  forgetPendingCodes(backend.host);
  unsentOf(backend).write(undefined);
  if (backend.customer) backend.customer.end();
  else await (await backend.identity()).forget();
}

export const authOf = perBackend((backend): Auth => {
  const $user = atom<SignedIn | null | undefined>();
  onMount($user, () => {
    const following = backend.identity().then(
      (identity) => identity.$user.subscribe((user) => $user.set(user)),
      () => undefined,
    );
    return () => void following.then((stop) => stop?.());
  });

  return {
    $user,
    ensureUser: async () => (await backend.identity()).ensureUser(),

    async signInWithToken(token) {
      await (await backend.identity()).signInWithToken(token);
      forgetPendingCodes(backend.host);
    },

    async signOut({ everywhere = false } = {}) {
      try {
        await call(backend, everywhere ? 'signOutEverywhere' : 'signOut', {});
      } catch (error) {
        // This device can be left while offline. The others cannot, and that must be said.
        if (everywhere && !hasCode(error, 'unauthenticated')) throw error;
      }
      await forgetUser(backend);
    },
  };
});
