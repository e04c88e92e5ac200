import type { Filter } from './document.ts';
import type { Owned } from './ownership.ts';

/** `visibleTo` for a collection under `my/{userId}`, whose path already says whose it is. */
export function madeThrough({ requester }: Owned): Filter<Owned>[] {
  return requester === undefined ? [] : [['requester', '==', requester]];
}
