import { atom } from 'nanostores';
import type { Credentials } from '../../contract/accounts.ts';
import { MINUTE_MS } from '../../model/durations.ts';
import { hasCode } from '../../model/error.ts';
import { createQueue } from '../../model/queue.ts';
import type { Backend, Identity, SignedIn } from '../backend.ts';
import { localValue } from '../local-value.ts';
import { perBackend } from '../per-backend.ts';

/** Well inside a token's life, and by this device's own clock, so a wrong date does no harm. */
const TOKEN_REUSE_MS = 10 * MINUTE_MS;

type StoredSession = Omit<Credentials, 'idToken'>;

export const embeddedIdentity = perBackend((backend: Backend): Identity => {
  const stored = localValue<StoredSession>(`storylens:session:${backend.host}`);
  const $user = atom<SignedIn | null>(null);
  let shownSession: string | undefined;
  let current: (Credentials & { obtained: number }) | undefined;
  // One at a time, or two first uploads would make two guests.
  const inTurn = createQueue();

  function showStored(): void {
    const session = stored.read();
    if (session?.refreshToken === shownSession) return;
    shownSession = session?.refreshToken;
    $user.set(session ? { userId: session.userId, isAnonymous: session.isAnonymous } : null);
  }

  function adopt(credentials: Credentials): void {
    const { idToken: _idToken, ...session } = credentials;
    current = { ...credentials, obtained: Date.now() };
    stored.write(session);
    showStored();
  }

  function forget(): void {
    stored.write(undefined);
    showStored();
  }

  async function validCredentials(refusedToken?: string): Promise<Credentials | undefined> {
    const refreshToken = stored.read()?.refreshToken;
    if (!refreshToken) return undefined;

    const isUsable =
      current?.refreshToken === refreshToken &&
      current.idToken !== refusedToken &&
      Math.abs(Date.now() - current.obtained) < TOKEN_REUSE_MS;
    if (isUsable) return current;

    // Only the server's word ends a session. Being offline does not.
    const renewed = await backend
      .call('refreshSession', { refreshToken })
      .catch((error) => (hasCode(error, 'unauthenticated') ? undefined : Promise.reject(error)));

    // Another tab has signed in or out meanwhile, and that stands.
    if (stored.read()?.refreshToken !== refreshToken) return validCredentials();
    if (renewed) adopt(renewed);
    else forget();
    return renewed;
  }

  async function signInGuest(): Promise<string> {
    const guest = await backend.call('signIn', {});
    // Another tab may have signed in meanwhile. Its guest may already own something.
    const earlier = await validCredentials();
    if (!earlier) adopt(guest);
    return (earlier ?? guest).userId;
  }

  async function signInWithToken(token: string): Promise<void> {
    // A session that turns out to have ended is no obstacle: it just has nothing to hand over.
    const guest = await validCredentials(current?.idToken);
    adopt(await backend.call('signIn', { token }, guest?.idToken));
  }

  stored.onOutsideChange(showStored);
  showStored();

  return {
    $user,
    ensureUser: () => inTurn(async () => (await validCredentials())?.userId ?? signInGuest()),
    idToken: (refused) => inTurn(async () => (await validCredentials(refused))?.idToken),
    signInWithToken: (token) => inTurn(() => signInWithToken(token)),
    forget: () => inTurn(async () => forget()),
  };
});
