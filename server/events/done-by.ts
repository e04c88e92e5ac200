import type { Actor } from '../../sdk/model/accounts/access.ts';
import type { Cause } from './event.ts';

type Doer = Pick<Actor, 'ownerId' | 'personId'> & { isBrand: boolean; keyId?: string };

/** What an event says of an actor. A manager may act on the things of another owner than theirs. */
export function doneBy(
  { personId, keyId, isBrand, ...actor }: Doer,
  ownerId = actor.ownerId,
): Cause {
  return { ownerId, personId, keyId, forBrand: isBrand || undefined };
}
