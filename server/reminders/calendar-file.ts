import { createEvent } from 'ics';
import type { Reminder } from '../../sdk/model/reminder.ts';

const EVENT_MINUTES = 15;

export function calendarFile({ id, date, title, url }: Reminder): string {
  const { error, value } = createEvent({
    // The same id, so that a calendar moves the event when a changed reminder is added again.
    uid: `${id}@${new URL(url).hostname}`,
    productId: '-//Storylens//Reminders//EN',
    start: date,
    startInputType: 'utc',
    duration: { minutes: EVENT_MINUTES },
    title,
    description: url,
    alarms: [{ action: 'display', description: title, trigger: { minutes: 1, before: true } }],
  });
  if (!value) throw error;
  return value;
}
