import type { Document, Query } from '../../../sdk/model/documents/document.ts';
import type { DocumentStore, Index } from '../../ports/documents.ts';
import { indexName, requireIndex } from '../documents/declared-indexes.ts';
import type { Body } from '../documents/retry-conflicts.ts';
import { createTransactions } from '../documents/transactions.ts';
import { batching } from './batching.ts';
import { HeldWrites } from './held-writes.ts';
import { SqliteDatabase } from './sqlite-database.ts';
import { createReader, readFields, readPage } from './sqlite-reader.ts';
import { type Attempt, beginAttempt } from './sqlite-transaction.ts';
import { type Change, Watchers } from './watchers.ts';
import type { Write } from './write-sql.ts';

/** A query is compared with each held write to its collection, which must stay cheaper than running it. */
const MOST_HELD_WRITES = 500;

export interface SqliteDocuments extends DocumentStore {
  onWrite(listener: (collection: string, id: string) => void): void;
  close(): void;
}

export function openSqliteDocuments(file: string, indexes: readonly Index[]): SqliteDocuments {
  const database = new SqliteDatabase(file, indexes);
  const declared = new Set(indexes.map(indexName));
  const watchers = new Watchers((query) => readPage(database.run, declared, query).items);
  const writeListeners: ((collection: string, id: string) => void)[] = [];

  /** Checks and writes each attempt in turn. `false` stands for one that met a conflict. */
  function commit(attempts: Attempt[]): boolean[] {
    const changes: Change[] = [];
    const held = new HeldWrites();

    function checkAndHold({ reads, isCurrent, writes }: Attempt): boolean {
      const isFull = held.size > MOST_HELD_WRITES;
      if (isFull || reads.some((read) => held.mayChange(read))) database.write(held.release());
      if (!isCurrent()) return false;
      for (const write of writes) {
        changes.push(changeBy(write));
        held.add(write);
      }
      return true;
    }

    const outcomes = database.commit(() => {
      const landed = attempts.map(checkAndHold);
      database.write(held.release());
      return landed;
    });
    for (const listener of writeListeners) {
      for (const { parent, id } of changes) listener(parent, id);
    }
    watchers.noteChanges(changes);
    return outcomes;
  }

  function changeBy({ parent, id, fields }: Write): Change {
    if (!watchers.isWatching(parent)) return { parent, id, versions: [] };
    const before = readFields(database.run, parent, id);
    const versions = [before, fields].filter((version) => version !== undefined);
    return { parent, id, versions };
  }

  /** Requests that come together share one wait for the disk. */
  const commitWithOthers = batching(commit);

  async function tryOnce<Result>(
    body: Body<Result>,
    isRetry: boolean,
  ): Promise<{ result: Result } | undefined> {
    const attempt = beginAttempt(database, declared);
    let result: Result;
    try {
      result = await body(attempt.transaction);
    } catch (error) {
      // A refusal that rests on stale reads is no answer either.
      if (attempt.isCurrent()) throw error;
      return undefined;
    }

    if (attempt.writes.length === 0) return attempt.isCurrent() ? { result } : undefined;
    // A retry that waited for a batch could be overtaken again and again.
    const hasLanded = isRetry ? commit([attempt])[0] : await commitWithOthers(attempt);
    return hasLanded ? { result } : undefined;
  }

  function watch<T extends Document>(query: Query<T>, listener: (items: T[]) => void): () => void {
    // It is run later, where nobody would hear of a mistake in it.
    requireIndex(query, declared);
    return watchers.add(query as Query<Document>, listener as (items: Document[]) => void);
  }

  return {
    ...createReader(database.run, declared),
    ...createTransactions(tryOnce),
    watch,
    onWrite: (listener) => writeListeners.push(listener),
    close() {
      watchers.close();
      database.close();
    },
  };
}
