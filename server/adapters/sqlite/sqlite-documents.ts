import { isDeepStrictEqual } from 'node:util';
import type { Document, Query } from '../../../sdk/model/document.ts';
import { StorylensError } from '../../../sdk/model/error.ts';
import { createQueue } from '../../../sdk/model/queue.ts';
import type { DocumentStore, Index, Transaction } from '../../ports/documents.ts';
import { indexName } from './sql-indexes.ts';
import { SqliteDatabase } from './sqlite-database.ts';
import { createReader, readPage } from './sqlite-reader.ts';
import { beginAttempt } from './sqlite-transaction.ts';
import { Watchers } from './watchers.ts';

const MAX_RETRIES = 20;

type Body<Result> = (transaction: Transaction) => Promise<Result>;

export interface SqliteDocuments extends DocumentStore {
  close(): void;
}

export function openSqliteDocuments(file: string, indexes: readonly Index[]): SqliteDocuments {
  const database = new SqliteDatabase(file, indexes);
  const declared = new Set(indexes.map(indexName));
  const watchers = new Watchers();
  const inTurn = createQueue();

  async function tryOnce<Result>(body: Body<Result>): Promise<{ result: Result } | undefined> {
    const attempt = beginAttempt(database.run, declared);
    let result: Result;
    try {
      result = await body(attempt.transaction);
    } catch (error) {
      // A refusal that rests on stale reads is no answer either.
      if (attempt.isCurrent()) throw error;
      return undefined;
    }

    const changes = database.commit(attempt);
    if (!changes) return undefined;
    for (const watcher of watchers.affectedBy(changes)) watcher.refresh();
    return { result };
  }

  async function retry<Result>(body: Body<Result>): Promise<Result> {
    for (let retries = 0; retries < MAX_RETRIES; retries++) {
      const outcome = await tryOnce(body);
      if (outcome) return outcome.result;
    }
    throw new StorylensError('aborted', 'Too many people changed this at once. Please try again.');
  }

  async function transact<Result>(body: Body<Result>): Promise<Result> {
    const outcome = await tryOnce(body);
    if (outcome) return outcome.result;

    // The losers of a race take turns, or they would keep undoing each other.
    return inTurn(() => retry(body));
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
    transact,
    watch,
    close: () => database.close(),
  };
}
