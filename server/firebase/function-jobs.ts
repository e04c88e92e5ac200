import { setTimeout as wait } from 'node:timers/promises';
import { SECOND_MS } from '../../sdk/model/time/durations.ts';
import { JOB_TYPES } from '../declarations.ts';
import { restartFutureWaits } from '../jobs/clock-steps.ts';
import { laneDrainer } from '../jobs/drain-lane.ts';
import { JOBS, type Job, jobsIn } from '../jobs/job.ts';
import { ALL_LANES, LANES, type Lane } from '../jobs/lanes.ts';
import { leaseJob } from '../jobs/lease.ts';
import { runJob } from '../jobs/run-job.ts';
import type { Services } from '../ports/services.ts';

/** Videos are left to the worker, because a function has no ffmpeg. */
const OWN_LANES: Lane[] = ALL_LANES.filter((lane) => lane !== 'video');

/** Long enough for a roll-up and for the first retries. A later job is the sweep's. */
const LONGEST_WAIT_MS = 20 * SECOND_MS;

/** A trigger starts no run after this, so that the run has time to end. */
const LAST_START_MS = 60 * SECOND_MS;

/** A sweep takes no new job after this, as the next is about to start. */
const SWEEP_MS = 50 * SECOND_MS;

/** A function is given no warning of its end. Its lease runs out, and the sweep takes over. */
const NEVER = new AbortController().signal;

/** Runs a job that has just been written, and its retries, if it is due soon. */
export async function runNewJob(
  written: Pick<Job, 'id' | 'lane' | 'dueAt'>,
  services: Services,
): Promise<void> {
  const { documents } = services;
  let job: typeof written | undefined = written;
  const endsAt = Date.now() + LAST_START_MS;

  while (job && OWN_LANES.includes(job.lane) && isSoon(job.dueAt, endsAt)) {
    // A timer may fire a millisecond early.
    while (job.dueAt > Date.now()) await wait(job.dueAt - Date.now());
    const lease = await leaseJob(documents, job.id);
    if (lease) await runJob(lease, JOB_TYPES, services, NEVER);

    // A newer job for the same subject may have taken its place, which fires no trigger.
    const next: Job | undefined = await documents.get(JOBS, job.id);
    job = next?.leaseId ? undefined : next;
  }
}

function isSoon(dueAt: number, endsAt: number): boolean {
  const now = Date.now();
  return now <= endsAt && dueAt <= now + LONGEST_WAIT_MS;
}

/** Runs the jobs that have come due with time, and those whose trigger was lost or cut short. */
export async function sweepDueJobs(services: Services): Promise<void> {
  const endsAt = Date.now() + SWEEP_MS;
  await restartFutureWaits(services.documents);
  await Promise.all(OWN_LANES.map((lane) => sweepLane(lane, services, endsAt)));
}

/** Each worker's look costs a read, so it starts no more of them than there are jobs. */
async function sweepLane(lane: Lane, services: Services, endsAt: number): Promise<void> {
  const due = jobsIn(lane, ['<=', Date.now()]);
  const { items } = await services.documents.query({ ...due, limit: LANES[lane].workers });
  const drain = laneDrainer(lane, services, JOB_TYPES, NEVER);
  await Promise.all(items.map(() => drain(() => Date.now() > endsAt)));
}
