import { canSee, type Owned } from './ownership.ts';
import type { Claims } from './user.ts';

/** What can be done to an owner's things. A person's own gifts, chats and the like are not here. */
export const ACTIONS = [
  'editStories',
  'uploadFiles',
  'listPromotions',
  'editPromotions',
  'reviewEntries',
  'redeemGifts',
  'readReports',
  'changeSettings',
  'editKit',
] as const;

export type Action = (typeof ACTIONS)[number];

/** Somebody who does something for an owner. It has no `userId`, so it cannot pass for either. */
export interface Actor {
  personId: string;
  claims: Claims;
  /** The partner's page that they act through. */
  requester?: string;
  ownerId: string;
  /** What that owner lets them do. */
  allowed: readonly Action[];
  /** What they are doing. */
  action: Action;
}

/** Something that an owner has. `managerId` is the manager who made it for them. */
type Resource = Owned & { managerId?: string };

/** The one decision on whether an actor may do their action to a thing. */
export function may<Thing extends Resource>(
  actor: Actor,
  thing: Thing | undefined,
): thing is Thing {
  if (!actor.allowed.includes(actor.action)) return false;
  const madeIt = isManagerOnHost(actor) && thing?.managerId === actor.personId;
  return madeIt || canSee(ownerOf(actor), thing);
}

/** The same decision for every action, so that a client can be told and need not work it out. */
export function actionsOn(actor: Actor, thing: Resource | undefined): Action[] {
  return ACTIONS.filter((action) => may({ ...actor, action }, thing));
}

/** The owner, in the form in which documents and queries name one. */
export function ownerOf({ ownerId, requester }: Actor): Owned {
  return { userId: ownerId, requester };
}

export function isManagerOnHost({ claims, requester }: Actor): boolean {
  return claims.manager && requester === undefined;
}
