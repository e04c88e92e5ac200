import type { Messenger } from '../ports/messenger.ts';
import type { Services } from '../ports/services.ts';
import { AT_ONCE, type Job, type JobType, type Postponement } from './job.ts';
import { LEASE_MS, type Lease, renewLease } from './lease.ts';
import { CrashError, handBack, settleFailure, settleSuccess } from './outcomes.ts';
import { RETRY } from './retry.ts';

/** A type that this release lacks may be a newer one's, which can take the job during an upgrade. */
export function typeOf(job: Job, types: readonly JobType<unknown>[]): JobType<unknown> {
  return (
    types.find(({ name }) => name === job.type) ?? {
      name: job.type,
      lane: job.lane,
      timeLimitMs: LEASE_MS,
      retry: RETRY.forADay,
      async run(): Promise<void> {
        throw new Error(`There is no job type called "${job.type}".`);
      },
    }
  );
}

/** Runs a leased job once, and records what became of it. */
export async function runJob(
  { job, followsCrash }: Lease,
  types: readonly JobType<unknown>[],
  shared: Services,
  stopping: AbortSignal,
): Promise<void> {
  const type = typeOf(job, types);
  const log = shared.log.child({ job: job.type, jobId: job.id, attempt: job.attempts });
  const services = { ...shared, log, messenger: messengerFor(type, shared.messenger) };
  const { documents } = services;

  // An earlier release queued it in another lane.
  if (job.lane !== type.lane) return handBack(documents, { ...job, lane: type.lane }, AT_ONCE);

  // It may be what kills the process, so after a few tries it waits like any other failure.
  if (followsCrash && job.attempts > RETRY.briefly.attempts) {
    // not-a-message: it is for the log.
    return settleFailure(job, type, new CrashError('The server died while it ran.'), services);
  }

  try {
    const postponement = await runUnderLease(job, type, services, stopping);
    if (postponement) {
      const { againAt, input = job.input } = postponement;
      await handBack(documents, { ...job, input }, againAt);
    } else {
      await settleSuccess(job, type, documents);
    }
  } catch (error) {
    // A restart is not the job's fault.
    if (stopping.aborted) await handBack(documents, job, AT_ONCE);
    else await settleFailure(job, type, error, services);
  }
}

/** A silent mail server must hold up no other lane, so a job that mails from one fails at once. */
function messengerFor({ name, lane }: JobType<unknown>, messenger: Messenger): Messenger {
  if (lane === 'mail' || !messenger.email) return messenger;
  const email = (): Promise<void> =>
    Promise.reject(new Error(`"${name}" sends email, so it must declare lane: 'mail'.`));
  return { ...messenger, email };
}

async function runUnderLease(
  job: Job,
  type: JobType<unknown>,
  services: Services,
  stopping: AbortSignal,
): Promise<Postponement<unknown> | undefined> {
  const run = new AbortController();
  const abort = (): void => run.abort();
  if (stopping.aborted) abort();
  stopping.addEventListener('abort', abort);
  const timeLimit = setTimeout(abort, type.timeLimitMs);

  const heartbeat = setInterval(() => {
    renewLease(services.documents, job).catch((error) =>
      services.log.warn({ err: error }, 'lease not renewed'),
    );
  }, LEASE_MS / 3);

  try {
    const result = await type.run(job.input, { ...services, signal: run.signal });
    return result?.againAt === undefined ? undefined : result;
  } finally {
    clearInterval(heartbeat);
    clearTimeout(timeLimit);
    stopping.removeEventListener('abort', abort);
  }
}
