import { atom, onMount, type ReadableAtom } from 'nanostores';
import type { Backend, LiveObserver } from '../backend/backend.ts';
import { type StorylensError, toStorylensError } from '../model/error.ts';
import type { LiveInput, LiveItem, LiveName } from '../model/live-queries.ts';

export interface LiveResult<Item> {
  /** Absent until the first answer. Addresses in them are as stored: maybe relative to the host. */
  items?: Item[];
  /** Present while the connection is down. The items are then the last that were known. */
  error?: StorylensError;
}

export function watchQuery<Name extends LiveName>(
  backend: Backend,
  name: Name,
  input: LiveInput<Name>,
  observer: LiveObserver<LiveItem<Name>>,
): () => void {
  const watching = backend.liveQueries().then(
    (queries) => queries.watch(name, input, observer),
    (error) => observer.error(toStorylensError(error)),
  );
  return () => void watching.then((stop) => stop?.());
}

/** A store that follows a query for as long as anything listens to it. */
export function liveQuery<Name extends LiveName>(
  backend: Backend,
  name: Name,
  input: LiveInput<Name>,
): ReadableAtom<LiveResult<LiveItem<Name>>> {
  const $result = atom<LiveResult<LiveItem<Name>>>({});
  onMount($result, () =>
    watchQuery(backend, name, input, {
      next: (items) => $result.set({ items }),
      error: (error) => $result.set({ ...$result.value, error }),
    }),
  );
  return $result;
}
