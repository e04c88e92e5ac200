import { hash } from 'node:crypto';
import {
  type NamedSchemas,
  nameOf,
  resolved,
  type Schema,
} from '../../sdk/model/reference/json-schema.ts';

const TIME = Date.UTC(2027, 4, 1, 9);
const TIME_FIELD = /^(time|create|date|start|end|now|redeemBy)$|[a-z](At|Date|Time|Until)$/;

/** A result's type does not say what kind of text a field holds, but its name often does. */
const FORMATS: [name: RegExp, format: string][] = [
  [/^(story|promotion|gift)Ids?$/, 'scoped-id'],
  [/^id$|Ids?$/, 'id'],
  [/^url$|Url$/, 'uri'],
  [/^path$/, 'upload-path'],
  [/^timeZone$/, 'time-zone'],
  [/^email$/, 'email'],
  [/^colour$/, 'colour'],
  [/^(day|from|to)$/, 'date'],
];

/** The same for each field of one name, so that samples agree with each other. */
function idFor(name: string): string {
  return hash('md5', name.replace(/s$/, ''));
}

const USER_ID = idFor('userId');

const TEXTS: Record<string, (name: string) => string> = {
  id: idFor,
  'scoped-id': (name) => `${USER_ID}.${idFor(name)}`,
  'upload-path': () => `story/${USER_ID}/poster.jpg`,
  uri: () => 'https://example.com/…',
  'time-zone': () => 'America/New_York',
  email: () => 'ana@example.com',
  colour: () => '#6d28d9',
  date: () => '2027-05-01',
};

/** A value for a schema. It has the fields that are required, and those that have an `@example`. */
export function sampleOf(given: Schema, named: NamedSchemas, name = ''): unknown {
  const schema = resolved(given, named);
  const stated = schema.examples?.[0] ?? schema.const ?? schema.enum?.[0];
  if (stated !== undefined) return stated;

  const [choice] = schema.anyOf ?? schema.oneOf ?? [];
  if (choice) return sampleOf(choice, named, name);

  switch (schema.type) {
    case 'object':
      return sampleObject(schema, named, nameOf(given));
    case 'array':
      return [sampleOf(schema.items ?? {}, named, name)];
    case 'boolean':
      return false;
    case 'integer':
    case 'number':
      return TIME_FIELD.test(name) ? TIME : (schema.minimum ?? 1);
    default:
      return sampleText(schema, name);
  }
}

function sampleObject(
  { properties = {}, required }: Schema,
  named: NamedSchemas,
  type = '',
): object {
  // So that a `Story`'s `id` is the `storyId` of the call that asked for it.
  const idName = `${/^(?:Own|Listed)?([A-Z][a-z]+)/.exec(type)?.[1]?.toLowerCase()}Id`;
  const values = Object.entries(properties)
    .filter(([name, field]) => required?.includes(name) || field.examples)
    .map(([name, field]) => [name, sampleOf(field, named, name === 'id' ? idName : name)]);
  return Object.fromEntries(values);
}

/** A result's sample, which gives back the values that the input's sample has under the same names. */
export function echoing(input: unknown, result: unknown): object {
  const sent = input as Record<string, unknown>;
  const fields = Object.entries(result as object).map(([name, value]) => {
    const isEchoed = typeof value !== 'object' && typeof sent[name] === typeof value;
    return [name, isEchoed ? sent[name] : value];
  });
  return Object.fromEntries(fields);
}

function sampleText(schema: Schema, name: string): string {
  const format = schema.format ?? FORMATS.find(([pattern]) => pattern.test(name))?.[1];
  return TEXTS[format ?? '']?.(name) ?? '…';
}
