export type { Reminders } from './reminders.ts';
