import { atom } from 'nanostores';
import type { Credentials } from '../../contract/accounts.ts';
import { MINUTE_MS } from '../../model/durations.ts';
import { hasCode } from '../../model/error.ts';
import { createQueue } from '../../model/queue.ts';
import type { Backend, Identity } from '../backend.ts';
import { localValue } from '../local-value.ts';
import { perBackend } from '../per-backend.ts';

/** Well inside a token's life, and by this device's own clock, so a wrong date does no harm. */
const TOKEN_REUSE_MS = 10 * MINUTE_MS;

type StoredSession = Omit<Credentials, 'idToken'>;

export const embeddedIdentity = perBackend((backend: Backend): Identity => {
  const key = `storylens:session:${backend.host}`;
  const stored = localValue<StoredSession>(key);
  const $userId = atom(stored.read()?.userId);
  let current: (Credentials & { obtained: number }) | undefined;
  // One at a time, or two first uploads would make two guests.
  const inTurn = createQueue();

  stored.onOutsideChange(() => $userId.set(stored.read()?.userId));

  function adopt(credentials: Credentials | undefined): Credentials | undefined {
    current = credentials && { ...credentials, obtained: Date.now() };
    stored.write(current && { userId: current.userId, refreshToken: current.refreshToken });
    $userId.set(current?.userId);
    return current;
  }

  async function validCredentials(refusedToken?: string): Promise<Credentials | undefined> {
    const refreshToken = stored.read()?.refreshToken;
    if (!refreshToken) return undefined;

    const isUsable =
      current?.refreshToken === refreshToken &&
      current.idToken !== refusedToken &&
      Math.abs(Date.now() - current.obtained) < TOKEN_REUSE_MS;
    if (isUsable) return current;

    try {
      return adopt(await backend.call('refreshSession', { refreshToken }));
    } catch (error) {
      // Only the server's word ends a session. Being offline does not.
      if (hasCode(error, 'unauthenticated')) return adopt(undefined);
      throw error;
    }
  }

  async function signInGuest(): Promise<string> {
    const guest = await backend.call('signIn', {});
    // Another tab may have signed in meanwhile. Its guest may already own something.
    const earlier = await validCredentials();
    if (!earlier) adopt(guest);
    return (earlier ?? guest).userId;
  }

  return {
    $userId,
    ensureUser: () => inTurn(async () => (await validCredentials())?.userId ?? signInGuest()),
    idToken: (refused) => inTurn(async () => (await validCredentials(refused))?.idToken),
  };
});
