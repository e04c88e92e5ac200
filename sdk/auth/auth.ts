import { atom, onMount, type ReadableAtom } from 'nanostores';
import { perBackend } from '../backend/per-backend.ts';

export interface Auth {
  /** Who is signed in. It has no value until the stored session has been read. */
  readonly $userId: ReadableAtom<string | undefined>;
  /** The current user's id. With nobody signed in, this signs in a new guest. */
  ensureUser(): Promise<string>;
}

export const authOf = perBackend((backend): Auth => {
  const $userId = atom<string | undefined>();
  onMount($userId, () => {
    const following = backend.identity().then(
      (identity) => identity.$userId.subscribe((userId) => $userId.set(userId)),
      () => undefined,
    );
    return () => void following.then((stop) => stop?.());
  });

  return { $userId, ensureUser: async () => (await backend.identity()).ensureUser() };
});
