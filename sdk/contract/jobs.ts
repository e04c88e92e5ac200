import { z } from 'zod';
import type { Page } from '../model/documents/document.ts';
import type { FailedJob } from '../model/jobs/failed-job.ts';
import { id, paging } from './fields.ts';
import { type Empty, takes } from './operation.ts';

/** Failed jobs. Background work, such as sending an email, that did not succeed. */
export const jobOperations = {
  /** List failed jobs. Gives those of the last two weeks, with the newest first. */
  listFailedJobs: takes(z.strictObject(paging)).returns<Page<FailedJob>>(),

  /**
   * Retry a failed job. Queues it again, with all its attempts. One that has left the list is not
   * queued twice.
   * @throws failed-precondition Its input held personal data, and so was not kept.
   */
  retryFailedJob: takes(
    z.strictObject({
      /** The failed job's id. */
      jobId: id,
    }),
  ).returns<Empty>(),
};
