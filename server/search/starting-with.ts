import type { Filter } from '../../sdk/model/documents/document.ts';

const LAST_CHARACTER = '\u{10ffff}';

/** A prefix, as the range that an index can answer. Order the query by the same field. */
export function startingWith<T>(field: keyof T & string, prefix: string): Filter<T>[] {
  return [
    [field, '>=', prefix],
    [field, '<=', prefix + LAST_CHARACTER],
  ];
}
