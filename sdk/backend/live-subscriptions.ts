import type { LiveName } from '../model/documents/live-queries.ts';
import { toStorylensError } from '../model/errors/error.ts';
import type { Backend, LiveObserver, LiveQueries } from './backend.ts';
import { withToken } from './call.ts';
import { perBackend } from './per-backend.ts';
import { readStream } from './read-stream.ts';
import { nextBackoff, waitToRetry } from './retry.ts';
import { loadFirebase, sessionIdentity } from './session-identity.ts';
import { streamPlace } from './stream-places.ts';

const MAX_BACKOFF_MS = 15_000;

/** How often a tab without a stream of its own looks for changes. */
const LOOK_MS = { shown: 2000, hidden: 15_000 };

const isHidden = (): boolean => globalThis.document?.hidden;

interface Subscription {
  name: LiveName;
  input: unknown;
  observer: LiveObserver<unknown>;
  /** The last result, and the digest by which the server knows it. */
  known?: { items: unknown[]; digest: string };
  /** Its observer has heard of an error, and not yet that it is over. */
  interrupted?: boolean;
}

function interrupt(subscriptions: Subscription[], error: unknown): void {
  for (const subscription of subscriptions) {
    subscription.interrupted = true;
    subscription.observer.error(toStorylensError(error));
  }
}

/**
 * All of a page's queries share one stream, which is opened anew whenever they change. Only the
 * tabs last used keep theirs open. With a `brand`, all the queries are of that brand's things.
 */
export function createLiveSubscriptions(backend: Backend, brand?: string): LiveQueries {
  const identity = sessionIdentity(backend);
  const subscriptions = new Set<Subscription>();
  const place = streamPlace(backend.host, followPlace);
  let connection = new AbortController();
  /** Absent while the page has nothing to ask. */
  let keepsOpen: boolean | undefined;

  function followPlace(): void {
    if (keepsOpen !== undefined && keepsOpen !== place.isHeld()) reconnect();
  }

  function onUse(): void {
    if (keepsOpen === undefined || isHidden()) return;
    place.take();
    followPlace();
  }

  function disconnect(): void {
    connection.abort();
    if (keepsOpen) place.leave();
    keepsOpen = undefined;
  }

  function reconnect(): void {
    if (subscriptions.size > 0 && identity.$user.get()) {
      if (keepsOpen === undefined && !isHidden()) place.take();
      keepsOpen = place.isHeld();
    } else {
      disconnect();
    }
    connection.abort();
    connection = new AbortController();
    const { signal } = connection;
    // Queries that start together share one request.
    queueMicrotask(() => void stayConnected([...subscriptions], signal));
  }

  async function stayConnected(wanted: Subscription[], signal: AbortSignal): Promise<void> {
    let backoff = 0;
    const onOpen = (): void => {
      backoff = 0;
      for (const subscription of wanted) {
        if (subscription.interrupted && subscription.known)
          deliver(subscription, subscription.known);
      }
    };

    while (!signal.aborted && wanted.length > 0) {
      try {
        if (!(await stream(wanted, signal, onOpen))) return;
        if (!keepsOpen) {
          await waitToRetry(LOOK_MS[isHidden() ? 'hidden' : 'shown'], signal);
          continue;
        }
      } catch (error) {
        if (signal.aborted) return;
        interrupt(wanted, error);
      }
      backoff = Math.min(MAX_BACKOFF_MS, nextBackoff(backoff));
      await waitToRetry(backoff, signal);
    }
  }

  /** False when nobody is signed in: they own nothing, and there is nothing to wait for. */
  function stream(
    wanted: Subscription[],
    signal: AbortSignal,
    onOpen: () => void,
  ): Promise<boolean> {
    return withToken(identity, async (token) => {
      if (!token) {
        for (const subscription of wanted) deliver(subscription, { items: [], digest: '' });
        return false;
      }
      const queries = wanted.map(({ name, input, known }) => ({
        name,
        input,
        digest: known?.digest,
      }));
      const read = identity.isOnFirebase() ? (await loadFirebase()).readSnapshots : readStream;
      await read(
        backend,
        { queries },
        {
          token,
          brand,
          signal,
          once: !keepsOpen,
          onOpen,
          onEvent: ({ index, items, digest }) => deliver(wanted[index], { items, digest }),
          onRefusal: (error) => interrupt(wanted, error),
        },
      );
      return true;
    });
  }

  function deliver(
    subscription: Subscription | undefined,
    known: Required<Subscription>['known'],
  ): void {
    if (!subscription || !subscriptions.has(subscription)) return;
    subscription.known = known;
    subscription.interrupted = false;
    subscription.observer.next(known.items);
  }

  identity.$user.listen(reconnect);
  globalThis.addEventListener?.('focus', onUse);
  globalThis.addEventListener?.('visibilitychange', onUse);
  globalThis.addEventListener?.('pagehide', disconnect);
  globalThis.addEventListener?.('pageshow', ({ persisted }) => persisted && reconnect());
  // A stream from before a change of network can look open for a long time.
  globalThis.addEventListener?.('online', reconnect);

  return {
    watch(name, input, observer) {
      const subscription: Subscription = { name, input, observer };
      subscriptions.add(subscription);
      reconnect();
      return () => {
        if (subscriptions.delete(subscription)) reconnect();
      };
    },
  };
}

export const liveSubscriptions = perBackend(createLiveSubscriptions);
