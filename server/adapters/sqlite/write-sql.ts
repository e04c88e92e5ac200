import { lastSegment } from '../documents/firestore-limits.ts';
import type { Sql } from './query-sql.ts';
import type { Write } from './sqlite-transaction.ts';

/** A statement opens every index of the table, which costs more than writing a small document. */
const ROWS_A_STATEMENT = 16;

/** The statements that leave each document as the last of its writes does. */
export function writesSql(writes: Write[]): Sql[] {
  const rows: string[][] = [];
  const statements: Sql[] = [];
  const lastWrites = new Map(writes.map((write) => [`${write.parent}/${write.id}`, write]));
  for (const { parent, id, fields } of lastWrites.values()) {
    if (fields === undefined) statements.push(deleteSql(parent, id));
    else rows.push([parent, id, lastSegment(parent), fields]);
  }

  for (let first = 0; first < rows.length; first += ROWS_A_STATEMENT) {
    statements.push(upsertSql(rows.slice(first, first + ROWS_A_STATEMENT)));
  }
  return statements;
}

function deleteSql(parent: string, id: string): Sql {
  return { text: 'DELETE FROM documents WHERE parent = ? AND id = ?', values: [parent, id] };
}

function upsertSql(rows: string[][]): Sql {
  return {
    text: `INSERT INTO documents (parent, id, collection, fields)
      VALUES ${rows.map(() => '(?, ?, ?, ?)').join()}
      ON CONFLICT (parent, id) DO UPDATE SET fields = excluded.fields`,
    values: rows.flat(),
  };
}
