export interface Document {
  id: string;
}

/** Where documents of one type live. With `group`, it is every collection of that name. */
export interface Collection<T extends Document> {
  path: string;
  group?: boolean;
  /** Puts back, on reading, what saving removed for being empty. */
  defaults?: Partial<T>;
}

export type Scalar = string | number | boolean;
export type Comparison = '==' | '<' | '<=' | '>' | '>=';
export type Direction = 'asc' | 'desc';
export type Filter<T> = [field: keyof T & string, comparison: Comparison, value: Scalar];

/** No more than Firestore can do: equalities, and a range on the field that orders the result. */
export interface Query<T extends Document> {
  from: Collection<T>;
  where?: Filter<T>[];
  orderBy?: [field: keyof T & string, direction: Direction];
  limit: number;
  cursor?: string;
}

export interface Page<T> {
  /** This page of the list. */
  items: T[];
  /** Present when there is more. Send it back as `cursor` to get the next page. */
  cursor?: string;
}

/** What is saved of a document: no top-level id, and no empty values at any depth. */
export function toStoredFields({ id: _id, ...fields }: Document): Record<string, unknown> {
  return withoutEmptyValues(fields) as Record<string, unknown>;
}

export function fromStoredFields<T extends Document>(
  collection: Collection<T>,
  id: string,
  fields: object,
): T {
  // Every read comes through here, and a second spread takes V8 several times as long.
  return Object.assign({}, collection.defaults, fields, { id }) as T;
}

/** `0`, `false` and an empty list are values. */
function isEmpty(value: unknown): boolean {
  return value === undefined || value === null || value === '';
}

function withoutEmptyValues(value: unknown): unknown {
  if (Array.isArray(value)) return value.filter((item) => !isEmpty(item)).map(withoutEmptyValues);
  if (typeof value !== 'object' || value === null) return value;

  const filled = Object.entries(value).filter(([, field]) => !isEmpty(field));
  return Object.fromEntries(filled.map(([name, field]) => [name, withoutEmptyValues(field)]));
}

/** Which page of a list to give: the one after the page that gave `cursor`, or else the first. */
export interface Paging {
  limit?: number;
  cursor?: string;
}
