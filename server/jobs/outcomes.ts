import { MINUTE_MS } from '../../sdk/model/time/durations.ts';
import type { DocumentStore, Transaction } from '../ports/documents.ts';
import { RefusalError } from '../ports/refusal.ts';
import type { Services } from '../ports/services.ts';
import { FAILED_JOBS, recordFailure, trimFailedJobs } from './failed-jobs.ts';
import { type Due, type Ending, JOBS, type Job, type JobType, mergedIdOf } from './job.ts';
import { released, whileLeased } from './lease.ts';
import { RETRY, type RetryPolicy, waitAfter } from './retry.ts';

/** The failure of a run that never said how it ended. */
export class CrashError extends Error {}

/** It joins the failed jobs while it is still tried, or nobody would see it for days. */
function isStuckAfter(attempts: number, retry: RetryPolicy = RETRY.briefly): boolean {
  return waitAfter(attempts, retry) > MINUTE_MS;
}

/** Returns a job to the queue without counting the attempt. */
export function handBack(documents: DocumentStore, job: Job, due: Due): Promise<void> {
  return whileLeased(documents, job, (transaction) =>
    transaction.set(JOBS, released(job, due, job.attempts - 1)),
  );
}

export function settleSuccess(
  job: Job,
  type: JobType<unknown>,
  documents: DocumentStore,
): Promise<void> {
  return whileLeased(documents, job, (transaction) => {
    end(transaction, job, type);
    // An earlier job for the same subject may have been given up, and its work is done too.
    const sharesItsId = job.id === mergedIdOf(type, job.input);
    const mayBeListed = job.isListed || sharesItsId || isStuckAfter(job.attempts - 1, type.retry);
    if (mayBeListed) transaction.delete(FAILED_JOBS, job.id);
  });
}

export async function settleFailure(
  job: Job,
  type: JobType<unknown>,
  error: unknown,
  services: Services,
): Promise<void> {
  const { retry = RETRY.briefly } = type;
  if (error instanceof RefusalError) return giveUp(job, type, error, 'refused', services);
  if (job.attempts >= retry.attempts) return giveUp(job, type, error, 'exhausted', services);

  services.log.warn({ err: error }, 'job failed');
  const next = released(job, { inMs: waitAfter(job.attempts, retry) });
  // It is recorded once. A crash may have cut short the attempt that would have done so.
  const mayBeUnlisted = error instanceof CrashError || !isStuckAfter(job.attempts - 1, retry);
  const isWatched = job.isListed && job.attempts === 1;
  const isNews = isWatched || (isStuckAfter(job.attempts, retry) && mayBeUnlisted);
  await whileLeased(services.documents, job, async (transaction) => {
    const id = mergedIdOf(type, job.input) ?? job.id;
    await requeueAs(transaction, next, id);
    if (isNews) recordFailure(transaction, { ...job, id }, error, 'retrying');
  });
  if (isNews) await trimFailedJobs(services.documents);
}

/** Under the subject's id, so that all the gathered jobs that fail meanwhile share one retry. */
async function requeueAs(transaction: Transaction, job: Job, id: string): Promise<void> {
  if (id !== job.id) {
    const twin = await transaction.get(JOBS, id);
    transaction.delete(JOBS, job.id);
    if (twin && !twin.leaseId) return;
  }
  transaction.set(JOBS, { ...job, id });
}

async function giveUp(
  job: Job,
  type: JobType<unknown>,
  error: unknown,
  why: Ending,
  services: Services,
): Promise<void> {
  const { documents, log } = services;
  if (why === 'refused') log.warn({ err: error }, 'job refused');
  else log.error({ err: error }, 'job abandoned');

  await type.giveUp?.(job.input, services, why);
  await whileLeased(documents, job, (transaction) => {
    end(transaction, job, type);
    recordFailure(transaction, job, error, why);
  });
  await trimFailedJobs(documents);
}

function end(transaction: Transaction, job: Job, { everyMs }: JobType<unknown>): void {
  if (everyMs)
    transaction.set(JOBS, { ...released(job, { inMs: everyMs }, 0), isListed: undefined });
  else transaction.delete(JOBS, job.id);
}
