import Sqlite, { type Database, type Statement } from 'better-sqlite3';
import type { Index } from '../../ports/documents.ts';
import { lastSegment } from '../documents/firestore-limits.ts';
import { assertKnownFormat, migrate } from './migrations.ts';
import type { Sql } from './query-sql.ts';
import { syncIndexes } from './sql-indexes.ts';
import { documentSql, type RunSql } from './sqlite-reader.ts';
import type { Attempt, Write } from './sqlite-transaction.ts';
import type { Change } from './watchers.ts';

const UPSERT = `INSERT INTO documents (path, parent, collection, fields) VALUES (?, ?, ?, ?)
  ON CONFLICT (path) DO UPDATE SET fields = excluded.fields`;
const DELETE = 'DELETE FROM documents WHERE path = ?';

/** The connection: it opens and migrates the file, runs SQL and commits. */
export class SqliteDatabase {
  readonly #database: Database;
  readonly #statements = new Map<string, Statement>();

  constructor(file: string, indexes: readonly Index[]) {
    this.#database = new Sqlite(file);
    try {
      assertKnownFormat(this.#database);
      this.#database.pragma('journal_mode = WAL');
      // A reply promises that the write survives a power cut, not only a crash.
      this.#database.pragma('synchronous = FULL');
      migrate(this.#database);
      syncIndexes(this.#database, indexes);
    } catch (error) {
      this.close();
      throw error;
    }
  }

  readonly run: RunSql = <Row>({ text, values }: Sql) => this.#prepare(text).all(values) as Row[];

  /**
   * Checks and writes each attempt in turn, under one lock that other processes honour, and with
   * one wait for the disk. `undefined` stands for an attempt that met a conflict.
   */
  commit(attempts: Attempt[]): (Change[] | undefined)[] {
    const checkAndWrite = (attempt: Attempt): Change[] | undefined =>
      attempt.isCurrent() ? attempt.writes.map((write) => this.#apply(write)) : undefined;
    return this.#database.transaction(() => attempts.map(checkAndWrite)).immediate();
  }

  close(): void {
    this.#database.close();
  }

  #apply({ path, parent, fields }: Write): Change {
    const [before] = this.run<{ fields: string }>(documentSql(path));
    if (fields === undefined) this.#prepare(DELETE).run(path);
    else this.#prepare(UPSERT).run(path, parent, lastSegment(parent), fields);

    return {
      parent,
      versions: [before?.fields, fields].filter((version) => version !== undefined),
    };
  }

  #prepare(text: string): Statement {
    const statement = this.#statements.get(text) ?? this.#database.prepare(text);
    this.#statements.set(text, statement);
    return statement;
  }
}
