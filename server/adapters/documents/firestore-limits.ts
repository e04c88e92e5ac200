import type { Collection, Document } from '../../../sdk/model/document.ts';

// SQLite would take all of these. Every adapter refuses them alike, so that code stays portable.

const MAX_DOCUMENT_BYTES = 1_048_576;

export function lastSegment(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

function assertSegment(segment: string): void {
  if (segment === '' || segment.includes('/') || /^(\.\.?|__.*__)$/.test(segment)) {
    throw new Error(`"${segment}" cannot be part of a document's path.`);
  }
}

export function assertDocumentPath<T extends Document>(
  { path, group }: Collection<T>,
  id: string,
): void {
  const segments = path.split('/');
  if (group || segments.length % 2 === 0) throw new Error(`"${path}" is not one collection.`);
  [...segments, id].forEach(assertSegment);
}

export function documentPath<T extends Document>(collection: Collection<T>, id: string): string {
  assertDocumentPath(collection, id);
  return `${collection.path}/${id}`;
}

export function serialiseFields(fields: object): string {
  const text = JSON.stringify(fields, (name, value: unknown) => {
    if (Array.isArray(value) && value.some(Array.isArray)) {
      throw new Error(`"${name}" holds a list directly inside a list.`);
    }
    if (typeof value === 'number' && !Number.isFinite(value)) {
      throw new Error(`"${name}" is not a finite number.`);
    }
    return value;
  });
  if (Buffer.byteLength(text) > MAX_DOCUMENT_BYTES) throw new Error('A document is over 1 MiB.');
  return text;
}
