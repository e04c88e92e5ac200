import { isDeepStrictEqual } from 'node:util';
import type { Document, Query } from '../../../sdk/model/document.ts';
import type { DocumentStore, Index } from '../../ports/documents.ts';
import { indexName } from '../documents/declared-indexes.ts';
import { type Body, retryingConflicts } from '../documents/retry-conflicts.ts';
import { batching } from './batching.ts';
import { SqliteDatabase } from './sqlite-database.ts';
import { createReader, readPage } from './sqlite-reader.ts';
import { type Attempt, beginAttempt } from './sqlite-transaction.ts';
import { Watchers } from './watchers.ts';

export interface SqliteDocuments extends DocumentStore {
  onWrite(listener: (collection: string) => void): void;
  close(): void;
}

export function openSqliteDocuments(file: string, indexes: readonly Index[]): SqliteDocuments {
  const database = new SqliteDatabase(file, indexes);
  const declared = new Set(indexes.map(indexName));
  const watchers = new Watchers();
  const writeListeners: ((collection: string) => void)[] = [];

  function commit(attempts: Attempt[]): boolean[] {
    const outcomes = database.commit(attempts);
    const changes = outcomes.flatMap((outcome) => outcome ?? []);
    for (const listener of writeListeners) for (const { parent } of changes) listener(parent);
    for (const watcher of watchers.affectedBy(changes)) watcher.refresh();
    return outcomes.map((outcome) => outcome !== undefined);
  }

  /** Requests that come together share one wait for the disk. */
  const commitWithOthers = batching(commit);

  async function tryOnce<Result>(
    body: Body<Result>,
    isRetry: boolean,
  ): Promise<{ result: Result } | undefined> {
    const attempt = beginAttempt(database.run, declared);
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
    let active = true;
    let latest: T[] | undefined;

    function refresh(): void {
      const { items } = readPage(database.run, declared, query);
      if (isDeepStrictEqual(items, latest)) return;
      latest = items;
      // Later, so that a listener never runs inside the caller or the writer.
      queueMicrotask(() => active && listener(items));
    }

    refresh();
    const remove = watchers.add(query, refresh);
    return () => {
      active = false;
      remove();
    };
  }

  return {
    ...createReader(database.run, declared),
    transact: retryingConflicts(tryOnce),
    watch,
    onWrite: (listener) => writeListeners.push(listener),
    close: () => database.close(),
  };
}
