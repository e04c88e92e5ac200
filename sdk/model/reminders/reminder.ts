import type { Owned } from '../accounts/ownership.ts';
import { madeThrough } from '../accounts/ownership.ts';
import type { Collection, Query } from '../documents/document.ts';

export const MAX_REMINDERS = 100;

export type ReminderSubject = { storyId: string; touchpointId: string } | { promotionId: string };

/** What a story or a promotion offers to remind people of. */
export interface ReminderOffer {
  /** The id of the story's or promotion's owner. */
  ownerId: string;
  /**
   * What the reminder is about.
   * @example "Market day"
   */
  title: string;
  /** The page that it leads to. */
  url: string;
  /**
   * When the thing happens, in milliseconds since 1970. It is absent if that is past, or was never
   * said.
   */
  date?: number;
}

export interface Reminder extends ReminderOffer, Owned {
  /** The reminder's id. */
  id: string;
  /** When to remind, in milliseconds since 1970. */
  date: number;
  /** It is `due` from its date on, and `sent` once a notification or mail has been tried. */
  state: 'waiting' | 'due' | 'sent';
  /** Rises whenever it is set or moved, so that a calendar knows the newer of two files. */
  sequence?: number;
  /** On an account's copy of its guest's reminder, the id of that guest. */
  guestId?: string;
  /** On such a copy, the id of the guest's own reminder. */
  originalId?: string;
}

export function reminderCollection(userId: string): Collection<Reminder> {
  return { path: `my/${userId}/reminders` };
}

export const REMINDER_QUERIES = {
  myReminders: (viewer: Owned, { limit }: { limit: number }): Query<Reminder> => ({
    from: reminderCollection(viewer.userId),
    where: madeThrough(viewer),
    orderBy: ['date', 'asc'],
    limit,
  }),
};
