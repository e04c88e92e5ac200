import { type Message, msg } from '../../../sdk/model/messages/message.ts';
import {
  type NamedSchemas,
  nameOf,
  type Schema,
  valuesOf,
  variantsOf,
} from '../../../sdk/model/reference/json-schema.ts';

const OWN_FORMATS = ['id', 'scoped-id', 'upload-path'];

/** A type as TypeScript would write it, with our formats in place of `string`. */
export function typeLabel(schema: Schema): string {
  const choices = schema.anyOf ?? schema.oneOf;
  if (choices) return [...new Set(choices.map(typeLabel))].join(' | ');
  if (schema.const !== undefined) return JSON.stringify(schema.const);
  if (schema.items) return `${bracketed(typeLabel(schema.items))}[]`;

  const values = valuesOf(schema);
  // not-a-message: the name of a type.
  if (values) return `Record<string, ${typeLabel(values)}>`;
  const format = OWN_FORMATS.find((own) => own === schema.format);
  return nameOf(schema) ?? format ?? String(schema.type ?? 'unknown');
}

function bracketed(label: string): string {
  return label.includes(' | ') ? `(${label})` : label;
}

/** The kinds of object that a value is, or that it holds as a list or a map. */
export function shapesIn(schema: Schema, named: NamedSchemas): Schema[] {
  return variantsOf(schema, named).flatMap((variant) => {
    if (Object.keys(variant.properties ?? {}).length > 0) return variant;
    const inner = variant.items ?? valuesOf(variant);
    return inner ? shapesIn(inner, named) : [];
  });
}

/** What tells a shape from the others: its fixed values, or else the fields that only it needs. */
export function shapeLabel(shape: Schema, among: Schema[]): string {
  const fixed = Object.entries(shape.properties ?? {})
    .filter(([, field]) => field.const !== undefined)
    .map(([name, field]) => `${name}: ${typeLabel(field)}`);
  const isShared = (name: string): boolean =>
    among.every(({ required }) => required?.includes(name));
  return (fixed.length > 0 ? fixed : (shape.required ?? []).filter((name) => !isShared(name))).join(
    ', ',
  );
}

/** The values that a field, a list's items or a map's keys are chosen from. */
export function choicesOf(schema: Schema): unknown[] {
  return schema.enum ?? schema.items?.enum ?? schema.propertyNames?.enum ?? [];
}

export function limitsOf(schema: Schema): Message[] {
  const { maxLength, maxItems, default: usual } = schema;
  const limits = [
    rangeOf(schema),
    maxLength &&
      msg(
        'site.reference.limit.length',
        {
          plural: 'most',
          one: 'At most {most, number} character.',
          other: 'At most {most, number} characters.',
        },
        { most: maxLength },
      ),
    maxItems &&
      msg(
        'site.reference.limit.items',
        {
          plural: 'most',
          one: 'At most {most, number} item.',
          other: 'At most {most, number} items.',
        },
        { most: maxItems },
      ),
    usual !== undefined &&
      msg('site.reference.limit.default', 'The default is `{value}`.', {
        value: JSON.stringify(usual),
      }),
  ];
  return limits.flatMap((limit) => limit || []);
}

/** A higher bound than this is that of a time, and tells a reader nothing. */
const HIGHEST_SHOWN = 1e9;

function rangeOf({ minimum: least, maximum: most = Infinity }: Schema): Message | undefined {
  if (least === undefined || most > HIGHEST_SHOWN) return undefined;
  return msg('site.reference.limit.range', 'From {least, number} to {most, number}.', {
    least,
    most,
  });
}
