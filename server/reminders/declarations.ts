import type { JobType } from '../jobs/job.ts';
import type { Index } from '../ports/documents.ts';

export const REMINDER_INDEXES: Index[] = [];

export const REMINDER_JOBS: JobType<unknown>[] = [];
