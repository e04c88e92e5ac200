import Sqlite from 'better-sqlite3';
import { assertKnownFormat } from './migrations.ts';

/** Writes the database as it is at one moment, without holding up its writers. Gives its count of documents. */
export function snapshotDatabase(file: string, copy: string): number {
  return reading(file, (database) => {
    assertKnownFormat(database);
    database.prepare('VACUUM INTO ?').run(copy);
    return reading(copy, countDocuments);
  });
}

function countDocuments(database: Sqlite.Database): number {
  return Number(database.prepare('SELECT count(*) FROM documents').pluck().get());
}

function reading<Result>(file: string, read: (database: Sqlite.Database) => Result): Result {
  const database = new Sqlite(file, { readonly: true });
  try {
    return read(database);
  } finally {
    database.close();
  }
}
