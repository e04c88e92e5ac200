import type { Actor } from '../../sdk/model/accounts/access.ts';
import type { Cause } from './event.ts';

/** What an event says of an actor. A manager may act on the things of another owner than theirs. */
export function doneBy(
  { personId, isBrand, ...actor }: Pick<Actor, 'ownerId' | 'personId'> & { isBrand: boolean },
  ownerId = actor.ownerId,
): Cause {
  return { ownerId, personId, forBrand: isBrand || undefined };
}
