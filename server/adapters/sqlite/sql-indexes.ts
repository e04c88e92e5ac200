import type { Database } from 'better-sqlite3';
import type { Index } from '../../ports/documents.ts';
import { DECLARED_PREFIX, indexName } from '../documents/declared-indexes.ts';

/** Names go into SQL as text, because a partial or expression index cannot match a parameter. */
function assertPlainName(name: string): string {
  if (!/^[a-z]\w*$/i.test(name)) throw new Error(`"${name}" is not a plain name.`);
  return name;
}

export function fieldSql(field: string): string {
  return `fields ->> '$.${assertPlainName(field)}'`;
}

export function collectionSql(collection: string): string {
  return `collection = '${assertPlainName(collection)}'`;
}

/** Indexes hold no data of their own, so they follow the declarations and need no migration. */
export function syncIndexes(database: Database, indexes: readonly Index[]): void {
  const wanted = new Set(indexes.map(indexName));
  const existing = database
    .prepare<[string], string>(
      `SELECT name FROM sqlite_schema WHERE type = 'index' AND name GLOB ?`,
    )
    .pluck()
    .all(`${DECLARED_PREFIX}*`);

  for (const name of existing) {
    if (!wanted.has(name)) database.exec(`DROP INDEX "${name}"`);
  }
  for (const index of indexes) database.exec(createIndexSql(index));
}

function createIndexSql(index: Index): string {
  const fields = [...(index.equal ?? []), ...(index.orderBy ? [index.orderBy[0]] : [])];
  const columns = [...(index.group ? [] : ['parent']), ...fields.map(fieldSql), 'path'];
  return `CREATE INDEX IF NOT EXISTS "${indexName(index)}"
    ON documents (${columns.join(', ')}) WHERE ${collectionSql(index.collection)}`;
}
