import { SECOND_MS } from '../../sdk/model/durations.ts';
import { generateId } from '../../sdk/model/ids.ts';
import type { DocumentStore } from '../ports/documents.ts';
import { JOBS, type Job, type Lane } from './job.ts';

/** How long a job stays untouched after the process that ran it has died. */
export const LEASE_MS = 10 * SECOND_MS;

/** Takes the lane's longest-waiting job, if one is due. */
export function leaseNextJob(documents: DocumentStore, lane: Lane): Promise<Job | undefined> {
  return documents.transact(async (transaction) => {
    const now = Date.now();
    const { items } = await transaction.query({
      from: JOBS,
      where: [
        ['lane', '==', lane],
        ['dueAt', '<=', now],
      ],
      orderBy: ['dueAt', 'asc'],
      limit: 1,
    });
    const [job] = items;
    if (!job) return undefined;

    const leased = {
      ...job,
      attempts: job.attempts + 1,
      dueAt: now + LEASE_MS,
      leaseId: generateId(),
    };
    transaction.set(JOBS, leased);
    return leased;
  });
}

/** Changes a job, or with `'done'` removes it, unless another run has taken it over. */
export function updateLeasedJob(
  documents: DocumentStore,
  job: Job,
  change: Partial<Job> | 'done',
): Promise<void> {
  return documents.transact(async (transaction) => {
    const stored = await transaction.get(JOBS, job.id);
    if (!stored || stored.leaseId !== job.leaseId) return;

    if (change === 'done') transaction.delete(JOBS, job.id);
    else transaction.set(JOBS, { ...stored, ...change });
  });
}
