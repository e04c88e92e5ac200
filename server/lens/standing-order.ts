import { enqueue, JOBS, type JobType } from '../jobs/job.ts';
import type { DocumentStore } from '../ports/documents.ts';
import { idFor } from '../secrets.ts';

/** A job that clients ask for again and again while they wait. It is queued once for a subject. */
export interface StandingOrder<Input> {
  isOpen(): Promise<boolean>;
  /** With `anew`, it takes the place of one that is open. */
  place(input: Input, anew?: boolean): Promise<void>;
}

export function standingOrder<Input>(
  documents: DocumentStore,
  type: JobType<Input>,
  subject: string,
): StandingOrder<Input> {
  const id = idFor(`${type.name} ${subject}`);
  return {
    isOpen: async () => (await documents.get(JOBS, id)) !== undefined,
    place: (input, anew) =>
      documents.transact(async (transaction) => {
        if (anew || !(await transaction.get(JOBS, id)))
          enqueue(transaction, type, input, Date.now(), id);
      }),
  };
}
