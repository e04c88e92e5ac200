import { atom, onMount, type ReadableAtom } from 'nanostores';
import type { Backend } from '../backend/backend.ts';
import type { LiveInput, LiveItem, LiveName } from '../model/documents/live-queries.ts';
import type { StorylensError } from '../model/errors/error.ts';
import { watchQuery } from './watch-query.ts';

export interface LiveResult<Item> {
  /** Absent until the first answer. Addresses in them are as stored: maybe relative to the host. */
  items?: Item[];
  /** Present while the connection is down. The items are then the last that were known. */
  error?: StorylensError;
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
