import type { JobType } from '../jobs/job.ts';
import { indexJob } from './index-job.ts';
import { targetJob } from './target-job.ts';

export const LENS_JOBS: JobType<unknown>[] = [indexJob, targetJob];
