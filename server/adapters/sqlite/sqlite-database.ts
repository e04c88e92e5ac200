import Sqlite, { type Database, type Statement } from 'better-sqlite3';
import type { Index } from '../../ports/documents.ts';
import { assertKnownFormat, migrate } from './migrations.ts';
import type { Sql } from './query-sql.ts';
import { syncIndexes } from './sql-indexes.ts';
import type { RunSql } from './sqlite-reader.ts';
import type { Write } from './sqlite-transaction.ts';
import { writesSql } from './write-sql.ts';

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
      // Each write keeps its pages aside until it ends, and an entry's are enough to spill to a
      // file. Only now, because building an index may sort more than memory holds.
      this.#database.pragma('temp_store = MEMORY');
    } catch (error) {
      this.close();
      throw error;
    }
  }

  readonly run: RunSql = <Row>({ text, values }: Sql) => this.#prepare(text).all(values) as Row[];

  /** Runs `work` under one lock that other processes honour, and with one wait for the disk. */
  commit<Result>(work: () => Result): Result {
    return this.#database.transaction(work).immediate();
  }

  write(writes: Write[]): void {
    for (const { text, values } of writesSql(writes)) this.#prepare(text).run(values);
  }

  close(): void {
    this.#database.close();
  }

  #prepare(text: string): Statement {
    const known = this.#statements.get(text);
    if (known) return known;

    const statement = this.#database.prepare(text);
    if (statement.reader) statement.raw();
    this.#statements.set(text, statement);
    return statement;
  }
}
