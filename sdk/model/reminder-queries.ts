import type { Collection, Query } from './document.ts';
import type { Owned } from './ownership.ts';
import type { Reminder } from './reminder.ts';
import { madeThrough } from './requester-filter.ts';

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
