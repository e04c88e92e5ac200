import type { Filter } from '../documents/document.ts';

/** Whose a thing is, as it is stored. As a viewer, also the partner's page that they look from. */
export interface Owned {
  /**
   * Whose it is: the owner of a story, file or promotion, or the person who has an entry, gift,
   * reminder, chat or session.
   */
  userId: string;
  /** The origin of the partner's page that it was made through, if any. */
  requester?: string;
}

/** A partner's page sees only what was made through it. The site sees all that is the user's. */
export function canSee<Thing extends Owned>(
  viewer: Owned,
  thing: Thing | undefined,
): thing is Thing {
  const isFromHere = viewer.requester === undefined || viewer.requester === thing?.requester;
  return thing?.userId === viewer.userId && isFromHere;
}

/** The same rule, for a query. */
export function visibleTo({ userId, requester }: Owned): Filter<Owned>[] {
  const owned: Filter<Owned> = ['userId', '==', userId];
  return requester === undefined ? [owned] : [owned, ['requester', '==', requester]];
}

/** `visibleTo` for a collection under `my/{userId}`, whose path already says whose it is. */
export function madeThrough({ requester }: Owned): Filter<Owned>[] {
  return requester === undefined ? [] : [['requester', '==', requester]];
}
