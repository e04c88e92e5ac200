import { atom } from 'nanostores';
import type { Credentials } from '../contract/accounts.ts';
import { createQueue } from '../model/documents/queue.ts';
import { hasCode } from '../model/errors/error.ts';
import { MINUTE_MS } from '../model/time/durations.ts';
import type { Backend, Identity, SignedIn } from './backend.ts';
import { personalValue } from './local-value.ts';
import { perBackend } from './per-backend.ts';
import { lost } from './reply.ts';

/** Well inside a token's life, and by this device's own clock, so a wrong date does no harm. */
const TOKEN_REUSE_MS = 10 * MINUTE_MS;

type StoredSession = Omit<Credentials, 'idToken' | 'customToken'>;

interface SessionIdentity extends Identity {
  /** Known once there is an id token. */
  isOnFirebase(): boolean;
}

export function loadFirebase(): Promise<typeof import('../firebase/bridge.ts')> {
  return import('../firebase/bridge.ts').catch(lost);
}

/** A session is kept and renewed in one way on both back ends. Only its id tokens differ. */
export const sessionIdentity = perBackend((backend: Backend): SessionIdentity => {
  const stored = personalValue<StoredSession>(backend, `storylens:session:${backend.host}`);
  const $user = atom<SignedIn | null>(null);
  let shownSession: string | undefined;
  let current: (Credentials & { obtained: number }) | undefined;
  let isOnFirebase = false;
  // One at a time, or two first uploads would make two guests.
  const inTurn = createQueue();

  function showStored(): void {
    const session = stored.read();
    if (session?.refreshToken === shownSession) return;
    shownSession = session?.refreshToken;
    $user.set(session ? { userId: session.userId, isAnonymous: session.isAnonymous } : null);
  }

  function adopt(credentials: Credentials): void {
    const { userId, isAnonymous, refreshToken } = credentials;
    current = { ...credentials, obtained: Date.now() };
    isOnFirebase = !credentials.idToken;
    stored.write({ userId, isAnonymous, refreshToken });
    showStored();
  }

  function forget(): void {
    stored.write(undefined);
    showStored();
  }

  async function validCredentials(): Promise<Credentials | undefined> {
    const refreshToken = stored.read()?.refreshToken;
    if (!refreshToken) return undefined;

    const isUsable =
      current?.refreshToken === refreshToken &&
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
    return renewed && current;
  }

  async function validIdToken(refused?: string): Promise<string | undefined> {
    if (refused && refused === current?.idToken) current = undefined;
    const credentials = await validCredentials();
    // Not at sign-in: a session must be safely stored even if Firebase cannot be reached.
    if (credentials?.customToken) {
      credentials.idToken ??= await (await loadFirebase()).redeem(backend, credentials.customToken);
    }
    return credentials?.idToken;
  }

  async function signInGuest(): Promise<string> {
    const guest = await (backend.customer?.signIn() ?? backend.call('signIn', {}));
    // Another tab may have signed in meanwhile. Its guest may already own something.
    const earlier = await validCredentials();
    if (!earlier) adopt(guest);
    return (earlier ?? guest).userId;
  }

  async function signInWithToken(token: string): Promise<void> {
    // A session that turns out to have ended is no obstacle: it just has nothing to hand over.
    current = undefined;
    adopt(await backend.call('signIn', { token }, await validIdToken()));
  }

  stored.onOutsideChange(showStored);
  showStored();

  return {
    $user,
    ensureUser: () => inTurn(async () => (await validCredentials())?.userId ?? signInGuest()),
    idToken: (refused) => inTurn(() => validIdToken(refused)),
    signInWithToken: (token) => inTurn(() => signInWithToken(token)),
    forget: () => inTurn(async () => forget()),
    isOnFirebase: () => isOnFirebase,
  };
});
