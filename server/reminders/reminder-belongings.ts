import { reminderCollection } from '../../sdk/model/reminder-queries.ts';
import type { Belongings } from '../accounts/belongings.ts';
import { drain, eraseAll, readAll } from '../ports/drain.ts';
import { scheduleReminder } from './deliver-reminder.ts';

const reminderBelongings: Belongings = {
  name: 'reminders',

  handOver: (guestId, userId, { documents }) =>
    drain(documents, { from: reminderCollection(guestId) }, async (transaction, reminders) => {
      for (const reminder of reminders) {
        transaction.delete(reminderCollection(guestId), reminder.id);
        scheduleReminder(transaction, { ...reminder, userId });
      }
    }),

  erase: (userId, { documents }) => eraseAll(documents, { from: reminderCollection(userId) }),
  export: (userId, { documents }) => readAll(documents, { from: reminderCollection(userId) }),
};

export const REMINDER_BELONGINGS: Belongings[] = [reminderBelongings];
