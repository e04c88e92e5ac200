import type { JobType } from '../jobs/job.ts';
import type { Index } from '../ports/documents.ts';

export const CHAT_INDEXES: Index[] = [];

export const CHAT_JOBS: JobType<unknown>[] = [];
