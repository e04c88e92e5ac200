import { SECOND_MS } from '../../sdk/model/durations.ts';
import { generateId } from '../../sdk/model/ids.ts';
import { prepareSharedJob } from '../jobs/shared-job.ts';
import type { Transaction } from '../ports/documents.ts';
import { type Happening, STORY_EVENTS, type Whereabouts } from './report-records.ts';
import { rollUpJob } from './roll-up.ts';

/** How far the reports may lag. */
const ROLL_UP_EVERY_MS = 2 * SECOND_MS;

/**
 * Reads what it needs, and gives the function that counts something. Each event is a document of
 * its own and a job adds them up, so that a crowd of viewers contends on nothing.
 */
export async function prepareCounting(
  transaction: Transaction,
  whereabouts: Whereabouts,
): Promise<(happening: Happening) => void> {
  const { ownerId } = whereabouts;
  const ensureRollUp = await prepareSharedJob(
    transaction,
    rollUpJob,
    { ownerId },
    ROLL_UP_EVERY_MS,
  );
  return (happening) => {
    transaction.set(STORY_EVENTS, {
      ...whereabouts,
      ...happening,
      id: generateId(),
      time: Date.now(),
    });
    ensureRollUp();
  };
}
