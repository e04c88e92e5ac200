import type { Services } from '../ports/services.ts';
import { restartFutureWaits } from './clock-steps.ts';
import { laneDrainer } from './drain-lane.ts';
import { JOBS, type Job, type JobType, jobsIn } from './job.ts';
import { LaneAlarm, SWEEP_MS } from './lane-alarm.ts';
import { LANES, type Lane } from './lanes.ts';

export interface Worker {
  /** Interrupts the running jobs and hands them back to the queue. */
  stop(): Promise<void>;
}

interface WorkerOptions {
  /**
   * Whether its jobs are queued by other processes. Only then does it watch the store, where every
   * instance would pay a read for each change to a lane, and all would race for each job.
   */
  servesOthers?: boolean;
}

interface LaneWorker extends Worker {
  note(job: Job): void;
}

/** Works the lanes that these types use. */
export function startWorker(
  services: Services,
  types: readonly JobType<unknown>[],
  { servesOthers = false }: WorkerOptions = {},
): Worker {
  const { documents } = services;
  const names = [...new Set(types.map(({ lane }) => lane))];
  const lanes = new Map(names.map((lane) => [lane, startLane(lane, services, types)]));
  const note = (job: Job): void => lanes.get(job.lane)?.note(job);

  const watchFirstOf = (lane: Lane): (() => void) =>
    documents.watch({ ...jobsIn(lane), limit: 1 }, (first) => first.forEach(note));
  const unwatchers = servesOthers
    ? names.map(watchFirstOf)
    : [documents.watchOwnWrites(JOBS, note)];

  const parts = [...lanes.values(), watchClock(services)];
  return {
    async stop() {
      for (const unwatch of unwatchers) unwatch();
      await Promise.all(parts.map((part) => part.stop()));
    },
  };
}

function watchClock({ documents, log }: Services): Worker {
  const check = (): Promise<void> =>
    restartFutureWaits(documents).catch((error) => log.error({ err: error }, 'job queue failed'));

  let checking = Promise.resolve();
  const sweep = setInterval(() => {
    checking = checking.then(check);
  }, SWEEP_MS);

  return {
    async stop() {
      clearInterval(sweep);
      await checking;
    },
  };
}

function startLane(lane: Lane, services: Services, types: readonly JobType<unknown>[]): LaneWorker {
  const stopping = new AbortController();
  const busy = new Set<Promise<void>>();
  const drain = laneDrainer(lane, services, types, stopping.signal);
  /** A busy worker may have looked for the last time just before the job came. */
  let isWakeOwed = false;

  function wake(): void {
    isWakeOwed = busy.size >= LANES[lane].workers;
    if (isWakeOwed) return;
    const draining: Promise<void> = drain()
      .catch((error) => services.log.error({ err: error, lane }, 'job queue failed'))
      .finally(() => {
        busy.delete(draining);
        if (isWakeOwed) wake();
      });
    busy.add(draining);
  }

  const alarm = new LaneAlarm(lane, services, wake);
  return {
    note: (job) => alarm.note(job),
    async stop() {
      stopping.abort();
      await Promise.all([alarm.stop(), ...busy]);
    },
  };
}
