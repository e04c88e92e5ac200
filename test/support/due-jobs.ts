import { setTimeout as delay } from 'node:timers/promises';
import { JOBS } from '../../server/jobs/job.ts';
import { readAll } from '../../server/ports/drain.ts';
import { withDataOf } from './open-data.ts';

/** Waits, beside another process's server, until no job has begun or is due within `aheadMs`. */
export function untilNoJobIsDue(dataFolder: string, aheadMs = 0) {
  return withDataOf(dataFolder, async ({ documents }) => {
    const horizon = Date.now() + aheadMs;
    const isOpen = ({ dueAt, attempts }) => dueAt <= Math.max(horizon, Date.now()) || attempts > 0;
    while ((await readAll(documents, { from: JOBS })).some(isOpen)) await delay(200);
  });
}
