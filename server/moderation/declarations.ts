import type { JobType } from '../jobs/job.ts';
import type { Index } from '../ports/documents.ts';

export const MODERATION_INDEXES: Index[] = [];

export const MODERATION_JOBS: JobType<unknown>[] = [];
