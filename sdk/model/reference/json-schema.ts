/** As much of JSON Schema as the reference uses. */
export interface Schema {
  $ref?: string;
  type?: string | string[];
  description?: string;
  format?: string;
  const?: unknown;
  enum?: unknown[];
  default?: unknown;
  examples?: unknown[];
  anyOf?: Schema[];
  oneOf?: Schema[];
  items?: Schema;
  properties?: Record<string, Schema>;
  required?: string[];
  propertyNames?: Schema;
  additionalProperties?: Schema | boolean;
  minimum?: number;
  exclusiveMinimum?: number;
  maximum?: number;
  minLength?: number;
  maxLength?: number;
  minItems?: number;
  maxItems?: number;
}

/** The schemas that others refer to by name. */
export type NamedSchemas = Record<string, Schema>;

const NAMED = '#/components/schemas/';

export function refTo(name: string): Schema {
  return { $ref: NAMED + name };
}

export function nameOf({ $ref }: Schema): string | undefined {
  return $ref?.slice(NAMED.length);
}

/** What a schema refers to, under whatever it says itself. */
export function resolved(schema: Schema, named: NamedSchemas): Schema {
  const { $ref, ...own } = schema;
  const name = nameOf(schema);
  return name ? { ...named[name], ...own } : schema;
}

/** The shapes that a value may have: one, unless its schema is a choice. */
export function variantsOf(schema: Schema, named: NamedSchemas): Schema[] {
  const whole = resolved(schema, named);
  const choices = whole.anyOf ?? whole.oneOf;
  return choices ? choices.flatMap((choice) => variantsOf(choice, named)) : [whole];
}

/** The schema of a map's values, if it is a map. */
export function valuesOf({ additionalProperties }: Schema): Schema | undefined {
  return typeof additionalProperties === 'object' ? additionalProperties : undefined;
}
