import type { Document, Query, Scalar } from '../../../sdk/model/document.ts';
import { invalidField } from '../../../sdk/model/error.ts';
import { collectionSql, fieldSql, indexName } from './sql-indexes.ts';

export type SqlValue = string | number;

export interface Sql {
  text: string;
  values: SqlValue[];
}

type Selection<T extends Document> = Omit<Query<T>, 'limit'>;

export function lastSegment(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** Asks for one row more than the limit, to learn whether a next page exists. */
export function pageSql<T extends Document>(query: Query<T>, declared: Set<string>): Sql {
  const source = sourceSql(query, declared);
  const direction = query.orderBy?.[1] ?? 'asc';
  const order = sortColumns(query).map((column) => `${column} ${direction}`);
  return {
    text: `SELECT path, fields ${source.text} ORDER BY ${order.join(', ')} LIMIT ?`,
    values: [...source.values, query.limit + 1],
  };
}

export function countSql<T extends Document>(query: Selection<T>, declared: Set<string>): Sql {
  const source = sourceSql(query, declared);
  return { text: `SELECT count(*) AS total ${source.text}`, values: source.values };
}

export function cursorAfter<T extends Document>(query: Query<T>, item: T, path: string): string {
  const position = query.orderBy ? [toSqlValue(item[query.orderBy[0]] as Scalar), path] : [path];
  return Buffer.from(JSON.stringify(position)).toString('base64url');
}

function sourceSql<T extends Document>(query: Selection<T>, declared: Set<string>): Sql {
  const { from, where = [], orderBy, cursor } = query;
  const conditions = [collectionSql(lastSegment(from.path))];
  const values: SqlValue[] = [];

  if (!from.group) {
    conditions.push('parent = ?');
    values.push(from.path);
  }
  for (const [field, comparison, value] of where) {
    conditions.push(`${fieldSql(field)} ${comparison} ?`);
    values.push(toSqlValue(value));
  }
  // As in Firestore, ordering by a field leaves out the documents that lack it.
  if (orderBy) conditions.push(`${fieldSql(orderBy[0])} IS NOT NULL`);

  if (cursor !== undefined) {
    const after = afterCursorSql(query, cursor);
    conditions.push(after.text);
    values.push(...after.values);
  }

  const index = chooseIndex(query, declared);
  return { text: `FROM documents INDEXED BY "${index}" WHERE ${conditions.join(' AND ')}`, values };
}

function afterCursorSql<T extends Document>({ orderBy }: Selection<T>, cursor: string): Sql {
  if (!orderBy) return { text: 'path > ?', values: readCursor(cursor, 1) };

  // SQLite seeks in an expression index on a plain comparison, but not on a row value.
  const [value = '', path = ''] = readCursor(cursor, 2);
  const field = fieldSql(orderBy[0]);
  const beyond = orderBy[1] === 'asc' ? '>' : '<';
  return {
    text: `${field} ${beyond}= ? AND (${field} ${beyond} ? OR path ${beyond} ?)`,
    values: [value, value, path],
  };
}

function chooseIndex<T extends Document>(query: Selection<T>, declared: Set<string>): string {
  const { from, where = [], orderBy } = query;
  if (where.some(([field, comparison]) => comparison !== '==' && field !== orderBy?.[0])) {
    throw new Error('A range must be on the field that orders the query.');
  }
  if (where.length === 0 && !orderBy) return from.group ? 'by_collection' : 'by_parent';

  const equal = where.filter(([, comparison]) => comparison === '==').map(([field]) => field);
  const name = indexName({ collection: lastSegment(from.path), group: from.group, equal, orderBy });
  if (!declared.has(name))
    throw new Error(`This query needs an index that is not declared: ${name}`);
  return name;
}

function sortColumns<T extends Document>({ orderBy }: Selection<T>): string[] {
  return orderBy ? [fieldSql(orderBy[0]), 'path'] : ['path'];
}

function toSqlValue(value: Scalar): SqlValue {
  return typeof value === 'boolean' ? Number(value) : value;
}

function readCursor(cursor: string, length: number): SqlValue[] {
  try {
    const position: unknown = JSON.parse(Buffer.from(cursor, 'base64url').toString());
    const isValue = (value: unknown): boolean => ['string', 'number'].includes(typeof value);
    if (Array.isArray(position) && position.length === length && position.every(isValue)) {
      return position;
    }
  } catch {
    // Refused below, like any other cursor that did not come from this list.
  }
  throw invalidField('cursor', 'Must come from the page before.');
}
