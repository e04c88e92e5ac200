import { expect, vi } from 'vitest';
import { JOBS } from '../../server/jobs/job.ts';

/** Moves the clock on for good, and waits for the jobs that this makes due. */
export async function afterJobsOf(server, milliseconds: number) {
  const now = Date.now() + milliseconds;
  vi.useFakeTimers({ toFake: ['Date'], now, shouldAdvanceTime: true });
  const { documents } = server.running.services;
  const busy = async () =>
    (await documents.query({ from: JOBS, limit: 10_000 })).items.filter(
      ({ dueAt, leaseId }) => dueAt <= now || leaseId,
    );
  await expect.poll(busy).toEqual([]);
}
