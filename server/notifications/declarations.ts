import type { JobType } from '../jobs/job.ts';
import type { Index } from '../ports/documents.ts';

export const NOTIFICATION_INDEXES: Index[] = [{ collection: 'pushDevices', equal: ['userId'] }];

export const NOTIFICATION_JOBS: JobType<unknown>[] = [];
