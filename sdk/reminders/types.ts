export type { Reminder, ReminderSubject } from '../model/reminder.ts';
export type { Reminders } from './reminders.ts';
