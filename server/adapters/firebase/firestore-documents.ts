import { isDeepStrictEqual } from 'node:util';
import {
  type Firestore,
  type Transaction as FirestoreTransaction,
  GrpcStatus,
} from 'firebase-admin/firestore';
import type { Logger } from 'pino';
import type { Document, Query } from '../../../sdk/model/document.ts';
import { SECOND_MS } from '../../../sdk/model/durations.ts';
import type { DocumentStore, Index, Transaction } from '../../ports/documents.ts';
import { indexName } from '../documents/declared-indexes.ts';
import { documentPath } from '../documents/firestore-limits.ts';
import { type Body, retryingConflicts } from '../documents/retry-conflicts.ts';
import { fromFirestore, toFirestore } from './firestore-fields.ts';
import { createReader, type Database, toFirestoreQuery } from './firestore-reader.ts';

const COUNTER_SHARDS = 8;
const WATCH_AGAIN_MS = 5 * SECOND_MS;

export interface FirestoreDocuments extends DocumentStore {
  close(): Promise<void>;
}

export function openFirestoreDocuments(
  firestore: Firestore,
  indexes: readonly Index[],
  log: Logger,
): FirestoreDocuments {
  const database = { firestore, declared: new Set(indexes.map(indexName)) };
  const watches = new Set<() => void>();

  async function tryOnce<Result>(body: Body<Result>): Promise<{ result: Result } | undefined> {
    const run = (within: FirestoreTransaction): Promise<Result> => body(toPort(database, within));
    try {
      // The library would also repeat a commit whose answer was lost, and so might write twice.
      return { result: await firestore.runTransaction(run, { maxAttempts: 1 }) };
    } catch (error) {
      if (isConflict(error)) return undefined;
      throw error;
    }
  }

  function watch<T extends Document>(query: Query<T>, listener: (items: T[]) => void): () => void {
    const built = toFirestoreQuery(database, query).limit(query.limit);
    let latest: T[] | undefined;
    let cancel: () => void;

    function subscribe(): void {
      cancel = built.onSnapshot(({ docs }) => {
        const items = docs.map((found) => fromFirestore(query.from, found));
        if (!watches.has(stop) || isDeepStrictEqual(items, latest)) return;
        latest = items;
        listener(items);
      }, subscribeLater);
    }

    function subscribeLater(error: Error): void {
      log.warn({ err: error, collection: query.from.path }, 'watch interrupted');
      const timer = setTimeout(subscribe, WATCH_AGAIN_MS);
      cancel = () => clearTimeout(timer);
    }

    function stop(): void {
      if (watches.delete(stop)) cancel();
    }

    watches.add(stop);
    subscribe();
    return stop;
  }

  return {
    ...createReader(database),
    transact: retryingConflicts(tryOnce),
    watch,
    close() {
      for (const stop of watches) stop();
      return firestore.terminate();
    },
  };
}

function toPort(database: Database, within: FirestoreTransaction): Transaction {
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
