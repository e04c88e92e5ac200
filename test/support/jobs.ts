import { expect, vi } from 'vitest';
import { JOBS } from '../../server/jobs/job.ts';
import { rollUpJob } from '../../server/reports/roll-up.ts';

export function counterShardsOf(server): Promise<number> {
  return server.running.services.documents.transact(async ({ counterShards }) => counterShards);
}

/** Adds up an owner's events now, without waiting for their jobs. */
export async function rollUpNow(server, ownerId: string) {
  const { services } = server.running;
  const shards = await counterShardsOf(server);
  for (let shard = 0; shard < shards; shard++) await rollUpJob.run({ ownerId, shard }, services);
}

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
