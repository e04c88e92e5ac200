import fc from 'fast-check';

const ID = 'a'.repeat(32);

const TEXTS = [
  ...['', ' ', '.', '..', '/', 'a/b', '\0', '\ud800', '%', '%zz', '"', "'", '\\', '\r\nX: y'],
  ...['__proto__', 'constructor', '__name__', '\u202e', '😀'.repeat(20), 'İ', 'x'.repeat(5000)],
  ...[ID, `${ID}.${ID}`, `story/${ID}/a.png`, `story/${ID}/../a.png`, btoa('[1,2]'), btoa('{}')],
  ...['0000-00-00', '2999-12-31', '2026-02-30', '24:00', 'UTC', 'https://', 'http://[', 'a@b'],
];
const NUMBERS = [0, -1, 1, 0.5, 2 ** 31, 8.64e15 + 1, 2 ** 53 - 1, -(2 ** 53) + 1, 1e308];

/** What a broken or careless program might send in place of any value. */
export const oddValue = fc.oneof(
  { weight: 4, arbitrary: fc.constantFrom(...TEXTS) },
  { weight: 3, arbitrary: fc.constantFrom(...NUMBERS) },
  { weight: 1, arbitrary: fc.constantFrom(null, undefined, true, false, [], {}, [[]], [null]) },
  { weight: 1, arbitrary: fc.string({ unit: 'binary' }) },
  { weight: 1, arbitrary: fc.jsonValue({ maxDepth: 2 }) },
);

function pathsIn(value: unknown): string[][] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => [
    [key],
    ...pathsIn(inner).map((path) => [key, ...path]),
  ]);
}

function replaced(whole, [key, ...rest]: string[], value: unknown) {
  if (key === undefined) return value;
  const copy = Array.isArray(whole) ? [...whole] : { ...whole };
  return Object.assign(copy, { [key]: replaced(whole[key], rest, value) });
}

/** A good input with one part spoilt, so that it gets as far in as it can. */
export function spoilt(good: object, optionalFields: string[] = []) {
  const paths = [[], ...pathsIn(good), ...optionalFields.map((field) => [field])];
  return fc
    .tuple(fc.constantFrom(...paths), oddValue)
    .map(([path, value]) => JSON.parse(JSON.stringify(replaced(good, path, value) ?? null)));
}

/** Good bytes, cut short or with some of them changed. */
export function damaged(good: Uint8Array) {
  const place = fc.oneof(fc.nat(Math.min(63, good.length - 1)), fc.nat(good.length - 1));
  const changes = fc.array(fc.tuple(place, fc.nat(255)), { maxLength: 4 });
  return fc.tuple(changes, fc.option(place, { freq: 2 })).map(([edits, length]) => {
    const bytes = Uint8Array.from(good);
    for (const [index, byte] of edits) bytes[index] = byte;
    return bytes.subarray(0, length ?? undefined);
  });
}
