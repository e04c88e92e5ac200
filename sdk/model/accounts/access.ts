import { canSee, type Owned } from './ownership.ts';
import type { Claims } from './user.ts';

/** What can be done to an owner's things. A person's own gifts, reminders and the like are not here. */
export const ACTIONS = [
  'viewOwner',
  'listStories',
  'editStories',
  'uploadFiles',
  'listPromotions',
  'editPromotions',
  'reviewEntries',
  'redeemGifts',
  'readReports',
  'answerChats',
  'changeSettings',
  'editKit',
  'readLog',
  'editDeveloperSettings',
] as const;

/** What can be done to a brand besides, and makes no sense for an account. */
export const BRAND_ACTIONS = ['manageMembers', 'manageBrand'] as const;

export type Action = (typeof ACTIONS)[number] | (typeof BRAND_ACTIONS)[number];

/** These give or take access, so a program does none of them, whatever its role. */
const FOR_PEOPLE_ONLY: readonly Action[] = [...BRAND_ACTIONS, 'editDeveloperSettings'];

export function suitsPrograms(action: Action): boolean {
  return !FOR_PEOPLE_ONLY.includes(action);
}

/** Somebody who does something for an owner. It has no `userId`, so it cannot pass for either. */
export interface Actor {
  /** Absent for a program that acts in nobody's name. */
  personId?: string;
  /** The partner's page that they act through. */
  requester?: string;
  ownerId: string;
  /** The owner's. A brand is no manager, and so neither is anybody while they act for one. */
  claims: Claims;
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
  if (actor.personId === undefined && !suitsPrograms(actor.action)) return false;
  const madeIt = isManagerOnHost(actor) && thing?.managerId === actor.personId;
  return madeIt || canSee(ownerOf(actor), thing);
}

/** The same decision for every action, so that a client can be told and need not work it out. */
export function actionsOn(actor: Actor, thing: Resource | undefined): Action[] {
  return actor.allowed.filter((action) => may({ ...actor, action }, thing));
}

/** The owner, in the form in which documents and queries name one. */
export function ownerOf({ ownerId, requester }: Actor): Owned {
  return { userId: ownerId, requester };
}

export function isManagerOnHost({ personId, claims, requester }: Actor): boolean {
  return personId !== undefined && claims.manager && requester === undefined;
}
