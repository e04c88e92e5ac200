import type { Collection, Document } from '../../sdk/model/documents/document.ts';
import { MINUTE_MS } from '../../sdk/model/time/durations.ts';
import type { Selection } from '../ports/drain.ts';
import type { Services } from '../ports/services.ts';
import { AT_ONCE, enqueue, type JobContext, type JobType, letRequestsIn } from './job.ts';
import { RETRY } from './retry.ts';

export const UPGRADED_AT_A_TIME = 100;

export type Upgrade = JobType<{ cursor?: string }>;

/** A job that sees to each document of a selection, a page in each run, so that a restart loses little. */
export function upgradeOf<T extends Document>(
  name: string,
  selection: Selection<T>,
  upgrade: (document: T, context: JobContext) => Promise<void>,
): Upgrade {
  return {
    name,
    lane: 'quick',
    timeLimitMs: 30 * MINUTE_MS,
    // It is queued only once.
    retry: RETRY.forEver,

    async run(input, context) {
      const query = { ...selection, limit: UPGRADED_AT_A_TIME, cursor: input.cursor };
      const { items, cursor } = await context.documents.query(query);
      for (const document of items) {
        await letRequestsIn(context);
        await upgrade(document, context);
      }
      return cursor ? { againAt: AT_ONCE, input: { cursor } } : undefined;
    },
  };
}

/** By the name of the job. */
export const QUEUED_UPGRADES: Collection<{ id: string; time: number }> = { path: 'queuedUpgrades' };

/** Queues each job that this installation has never queued. A failure waits for the next start. */
export async function queueUpgrades(
  { documents, log }: Services,
  upgrades: readonly Upgrade[],
): Promise<void> {
  for (const job of upgrades) {
    const queueing = documents.transact(async (transaction) => {
      if (await transaction.get(QUEUED_UPGRADES, job.name)) return;
      transaction.set(QUEUED_UPGRADES, { id: job.name, time: Date.now() });
      enqueue(transaction, job, {});
    });
    await queueing.catch((error) => log.warn({ err: error, job: job.name }, 'upgrade not queued'));
  }
}
