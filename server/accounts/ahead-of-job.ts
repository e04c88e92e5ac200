import type { Services } from '../ports/services.ts';

/** Does a job's work before the reply, so that the next screen is right. The job is the guarantee. */
export async function aheadOfJob(
  job: { name: string },
  work: Promise<void>,
  { log }: Services,
): Promise<void> {
  await work.catch((error) => log.warn({ err: error, job: job.name }, 'work left to its job'));
}
