import type { Collection, Document } from '../../sdk/model/documents/document.ts';
import { MINUTE_MS } from '../../sdk/model/time/durations.ts';
import type { Transaction } from '../ports/documents.ts';
import { enqueue, type JobType } from './job.ts';

export interface Expiring extends Document {
  expiresAt: number;
  /** A file that goes with it. */
  fileKey?: string;
}

export const expiryJob: JobType<{ path: string; id: string }> = {
  name: 'expireDocument',
  lane: 'quick',
  timeLimitMs: MINUTE_MS,
  async run({ path, id }, { documents, files }) {
    const collection: Collection<Expiring> = { path };
    const document = await documents.get(collection, id);
    // One that was given more time has a later job of its own.
    if (!hasExpired(document)) return;

    if (document.fileKey) await files.remove(document.fileKey);
    await documents.transact(async (transaction) => {
      if (hasExpired(await transaction.get(collection, id))) transaction.delete(collection, id);
    });
  },
};

function hasExpired(document: Expiring | undefined): document is Expiring {
  return document !== undefined && document.expiresAt <= Date.now();
}

/** Readers must ask this: the job that removes a document may be late. */
export function isUnexpired<T extends Expiring>(document: T | undefined): document is T {
  return document !== undefined && document.expiresAt > Date.now();
}

/** Writes a document, with the job that will remove it. */
export function setExpiring<T extends Expiring>(
  transaction: Transaction,
  collection: Collection<T>,
  document: T,
): void {
  transaction.set(collection, document);
  removeAt(transaction, collection, document.id, document.expiresAt);
}

/** For a collection in which only some documents have an `expiresAt`. */
export function removeAt(
  transaction: Transaction,
  { path }: { path: string },
  id: string,
  expiresAt: number,
): void {
  enqueue(transaction, expiryJob, { path, id }, expiresAt);
}
