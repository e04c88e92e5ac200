import type { Database } from 'better-sqlite3';
import { StartupError } from '../../startup-error.ts';

/** Migration n takes the data from format n - 1 to n. Add to the end; never edit one. */
const MIGRATIONS: string[] = [
  // 1
  `CREATE TABLE documents (
     parent TEXT NOT NULL,
     id TEXT NOT NULL,
     collection TEXT NOT NULL,
     fields TEXT NOT NULL,
     path TEXT GENERATED ALWAYS AS (parent || '/' || id) VIRTUAL
   ) STRICT;
   CREATE UNIQUE INDEX by_parent ON documents (parent, id);`,
];

export const DATA_FORMAT = MIGRATIONS.length;

function formatOf(database: Database): number {
  return Number(database.pragma('user_version', { simple: true }));
}

export function assertKnownFormat(database: Database): void {
  const format = formatOf(database);
  if (format <= DATA_FORMAT) return;
  throw new StartupError(
    `The data in ${database.name} has format ${format}, and this version reads up to ${DATA_FORMAT}. Upgrade Storylens.`,
  );
}

export function migrate(database: Database): void {
  const applyPending = database.transaction(() => {
    for (const migration of MIGRATIONS.slice(formatOf(database))) database.exec(migration);
    database.pragma(`user_version = ${DATA_FORMAT}`);
  });
  applyPending.immediate();
}
