import { ACCESS } from '../../sdk/model/accounts/audience.ts';
import { StorylensError } from '../../sdk/model/errors/error.ts';
import type { FailedJob } from '../../sdk/model/jobs/failed-job.ts';
import { msg } from '../../sdk/model/messages/message.ts';
import { operation } from '../operations/operation.ts';
import { isUnexpired } from './expiry.ts';
import { FAILED_JOBS, type FailedJobRecord } from './failed-jobs.ts';
import { AT_ONCE, JOBS, type Job } from './job.ts';
import { released } from './lease.ts';

export const listFailedJobs = operation(
  'listFailedJobs',
  ACCESS.manager,
  async (paging, { documents }) => {
    const page = await documents.query({ from: FAILED_JOBS, orderBy: ['time', 'desc'], ...paging });
    return { ...page, items: page.items.filter(isUnexpired).map(present) };
  },
);

export const retryFailedJob = operation(
  'retryFailedJob',
  ACCESS.manager,
  ({ jobId: id }, { documents }) =>
    documents.transact(async (transaction) => {
      const failed = await transaction.get(FAILED_JOBS, id);
      if (!failed) return {};
      if (!present(failed).canRetry) {
        throw new StorylensError(
          'failed-precondition',
          msg(
            'error.job.notKept',
            'It held personal data, which was not kept, so it cannot be retried.',
          ),
        );
      }

      // It may still be queued, or a newer job for its subject may be.
      const queued = await transaction.get(JOBS, id);
      const { type, lane, input } = failed;
      const job: Job = queued ?? { id, type, lane, input, attempts: 0, dueAt: 0 };
      if (job.leaseId) return {};
      transaction.set(JOBS, { ...released(job, AT_ONCE, 0), isListed: true });
      transaction.set(FAILED_JOBS, { ...failed, state: 'retrying', attempts: 0 });
      return {};
    }),
);

function present({ id, type, state, reason, attempts, time, input }: FailedJobRecord): FailedJob {
  return { id, type, state, reason, attempts, time, canRetry: input !== undefined };
}
