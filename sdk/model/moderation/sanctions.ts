import type { Story } from '../stories/story.ts';
import { DAY_MS } from '../time/durations.ts';
import type { PersonStanding } from './feedback.ts';

export const MAX_TAKE_DOWN_REASON_LENGTH = 500;

const NEWS_OF_RESTORE_MS = 7 * DAY_MS;

export interface TakenDownStory {
  /**
   * The story's id.
   * @format scoped-id
   */
  id: string;
  /**
   * Its name.
   * @example "Market day"
   */
  name: string;
  /** The address of a small copy of its poster. */
  thumbUrl?: string;
  /** Whose it is. */
  owner?: PersonStanding;
  /** When it was taken down, where that is known. */
  time?: number;
  /** What its owner was told. */
  reason?: string;
  /** Whether its published version is kept. Without one, restoring it leaves its owner a draft. */
  hasPublishedVersion: boolean;
}

export interface SuspendedUser {
  /** The user's id. */
  id: string;
  /**
   * What to call them: a name or an address.
   * @example "Ana Silva"
   */
  label: string;
  /** Present for a brand. */
  isBrand?: true;
}

/** A restore is news to the owner for a week, or until they save the story. */
export function isNewlyRestored({ takenDown, moderationTime, time }: Story, now: number): boolean {
  if (takenDown || moderationTime === undefined) return false;
  return time <= moderationTime && now < moderationTime + NEWS_OF_RESTORE_MS;
}

/** Where a restored story stands, as the messages about it choose. */
export function restoredState({
  published,
  disabled,
}: Pick<Story, 'published' | 'disabled'>): 'live' | 'draft' | 'disabled' {
  if (!published) return 'draft';
  return disabled ? 'disabled' : 'live';
}
