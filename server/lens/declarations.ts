import type { JobType } from '../jobs/job.ts';

export const LENS_JOBS: JobType<unknown>[] = [];
