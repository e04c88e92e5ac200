import type { JobType } from '../jobs/job.ts';
import type { Index } from '../ports/documents.ts';

export const NOTIFICATION_INDEXES: Index[] = [];

export const NOTIFICATION_JOBS: JobType<unknown>[] = [];
