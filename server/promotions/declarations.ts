import type { JobType } from '../jobs/job.ts';
import type { Index } from '../ports/documents.ts';

export const PROMOTION_INDEXES: Index[] = [];

export const PROMOTION_JOBS: JobType<unknown>[] = [];
