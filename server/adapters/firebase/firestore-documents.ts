import {
  Firestore,
  type Transaction as FirestoreTransaction,
  GrpcStatus,
} from 'firebase-admin/firestore';
import type { Logger } from 'pino';
import type { DocumentStore, Index } from '../../ports/documents.ts';
import { indexName } from '../documents/declared-indexes.ts';
import { documentPath } from '../documents/firestore-limits.ts';
import type { Body, NativeTransaction } from '../documents/retry-conflicts.ts';
import { createTransactions } from '../documents/transactions.ts';
import { toFirestore } from './firestore-fields.ts';
import { createReader, type Database } from './firestore-reader.ts';
import { FirestoreWatches } from './firestore-watches.ts';

const COUNTER_SHARDS = 8;

export interface FirestoreDocuments extends DocumentStore {
  close(): Promise<void>;
}

export function connectFirestore(projectId: string, databaseId: string): Firestore {
  // From its first watch on, the library keeps its first channel idle for good. With room for just
  // one, it would then open and close a channel for nearly every call, and now and then lose a call.
  return new Firestore({ projectId, databaseId, maxIdleChannels: 2 });
}

export function openFirestoreDocuments(
  firestore: Firestore,
  indexes: readonly Index[],
  log: Logger,
): FirestoreDocuments {
  const database = { firestore, declared: new Set(indexes.map(indexName)) };
  const watches = new FirestoreWatches(database, log);
  const attempts = new Set<Promise<unknown>>();
  let isClosed = false;

  async function tryOnce<Result>(body: Body<Result>): Promise<{ result: Result } | undefined> {
    if (isClosed) throw new Error('The documents have been closed.');
    const run = (within: FirestoreTransaction): Promise<Result> => body(toPort(database, within));
    // The library would also repeat a commit whose answer was lost, and so might write twice.
    const attempt = firestore.runTransaction(run, { maxAttempts: 1 });
    attempts.add(attempt);
    try {
      return { result: await attempt };
    } catch (error) {
      if (isConflict(error)) return undefined;
      throw error;
    } finally {
      attempts.delete(attempt);
    }
  }

  return {
    ...createReader(database),
    ...createTransactions(tryOnce),
    watch: (query, listener) => watches.add(query, listener),
    async close() {
      await watches.close();
      // A query on a terminated client rejects a promise that nobody can catch.
      isClosed = true;
      await Promise.allSettled(attempts);
      await firestore.terminate();
    },
  };
}

function toPort(database: Database, within: FirestoreTransaction): NativeTransaction {
  const { firestore } = database;
  return {
    ...createReader(database, within),
    counterShards: COUNTER_SHARDS,
    set(collection, document) {
      const reference = firestore.doc(documentPath(collection, document.id));
      within.set(reference, toFirestore(collection, document));
    },
    delete(collection, id) {
      within.delete(firestore.doc(documentPath(collection, id)));
    },
  };
}

/** One that lost its locks while it waited is reported as a wrong argument. */
function isConflict(error: unknown): boolean {
  const { code, message } = error as { code?: unknown; message: string };
  const hasLapsed = /transaction (has expired|is invalid or closed)/i.test(message);
  return code === GrpcStatus.ABORTED || (code === GrpcStatus.INVALID_ARGUMENT && hasLapsed);
}
