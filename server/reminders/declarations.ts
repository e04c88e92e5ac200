import type { JobType } from '../jobs/job.ts';
import type { Index } from '../ports/documents.ts';
import { reminderJob } from './deliver-reminder.ts';

export const REMINDER_INDEXES: Index[] = [
  { collection: 'reminders', orderBy: ['date', 'asc'] },
  { collection: 'reminders', equal: ['requester'], orderBy: ['date', 'asc'] },
];

export const REMINDER_JOBS: JobType<unknown>[] = [reminderJob];
