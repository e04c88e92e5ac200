import type { Transaction } from '../ports/documents.ts';
import { idFor } from '../secrets.ts';
import { enqueue, JOBS, type JobType } from './job.ts';

/**
 * For work that many transactions cause and one run can do. Reads what it needs, and gives the
 * function that makes sure of a run at the end of the current period.
 */
export async function prepareSharedJob<Input>(
  transaction: Transaction,
  type: JobType<Input>,
  input: Input,
  periodMs: number,
): Promise<() => void> {
  const dueAt = (Math.floor(Date.now() / periodMs) + 1) * periodMs;
  const id = idFor(JSON.stringify([type.name, input, dueAt]));
  const waiting = await transaction.get(JOBS, id);

  return () => {
    if (!waiting) enqueue(transaction, type, input, dueAt, id);
    // One that has begun may be past the point where it would see this transaction's writes.
    else if (waiting.attempts > 0) enqueue(transaction, type, input);
  };
}
