import ts from 'typescript';
import { type NamedSchemas, refTo, type Schema } from '../../sdk/model/reference/json-schema.ts';
import { annotationsOf } from './doc-comments.ts';

const { TypeFlags: Is } = ts;

/**
 * The JSON that values of a type become, with the comments of their fields. The compiler has by
 * then worked out every `Pick`, `typeof` and conditional, which leaves these few cases.
 */
export class TypeSchemas {
  readonly named: NamedSchemas = {};
  readonly #names = new Map<ts.Type, string>();

  constructor(private readonly checker: ts.TypeChecker) {}

  of(type: ts.Type): Schema {
    const symbol = nameGivenTo(type);
    if (!symbol) return this.#spelledOut(type);

    const known = this.#names.get(type);
    if (known) return refTo(known);

    const name = this.#freeName(symbol.name);
    // Before its fields, which may lead back to it.
    this.#names.set(type, name);
    this.named[name] = { ...annotationsOf(symbol, this.checker), ...this.#spelledOut(type) };
    return refTo(name);
  }

  #freeName(wanted: string): string {
    const taken = new Set(this.#names.values());
    let name = wanted;
    for (let count = 2; taken.has(name); count++) name = `${wanted}${count}`;
    return name;
  }

  #spelledOut(type: ts.Type): Schema {
    const { checker } = this;
    if (type.flags & Is.Unknown) return {};
    if (type.flags & Is.Null) return { type: 'null' };
    if (type.isUnion()) return this.#choice(type.types.filter(isDefined));

    const value = this.#literalValue(type);
    if (value !== undefined) return { type: typeof value, const: value };
    if (type.flags & Is.StringLike) return { type: 'string' };
    if (type.flags & Is.NumberLike) return { type: 'number' };

    const item = checker.isArrayLikeType(type) && type.getNumberIndexType();
    if (item) return { type: 'array', items: this.of(item) };
    if (isObject(type) && type.getCallSignatures().length === 0) return this.#object(type);
    throw new Error(`The contract has a type that is not JSON: ${checker.typeToString(type)}`);
  }

  #literalValue(type: ts.Type): string | number | boolean | undefined {
    if (type.isStringLiteral() || type.isNumberLiteral()) return type.value;
    return type.flags & Is.BooleanLiteral ? this.checker.typeToString(type) === 'true' : undefined;
  }

  #choice(members: ts.Type[]): Schema {
    const values = members.map((member) => this.#literalValue(member));
    const others = members.filter((_, index) => values[index] === undefined);
    const choices = [
      ...['string', 'number', 'boolean'].flatMap((type) => literalsOf(type, values)),
      ...others.map((other) => this.of(other)),
    ];
    const [first = {}] = choices;
    return choices.length > 1 ? { anyOf: choices } : first;
  }

  #object(type: ts.Type): Schema {
    const fields = type.getProperties().filter((field) => isDefined(this.#typeOf(field)));
    const [first] = fields;
    // A partial record of some keys, which have no comments of their own.
    if (first && fields.every((field) => isOptional(field) && !field.declarations?.length)) {
      return {
        type: 'object',
        propertyNames: { enum: fields.map(({ name }) => name) },
        additionalProperties: this.of(this.#typeOf(first)),
      };
    }

    const others = type.getStringIndexType();
    const isMap = others && isDefined(others);
    if (isMap && !first) return { type: 'object', additionalProperties: this.of(others) };

    const required = fields.filter((field) => !isOptional(field)).map(({ name }) => name);
    return {
      type: 'object',
      properties: Object.fromEntries(fields.map((field) => [field.name, this.#field(field)])),
      ...(required.length > 0 && { required }),
      ...(isMap && { additionalProperties: this.of(others) }),
    };
  }

  #field(field: ts.Symbol): Schema {
    return { ...this.of(this.#typeOf(field)), ...annotationsOf(field, this.checker) };
  }

  #typeOf(field: ts.Symbol): ts.Type {
    return this.checker.getTypeOfSymbol(field);
  }
}

/** One schema for all the values of a type, if there are any. */
function literalsOf(type: string, among: unknown[]): Schema[] {
  const values = among.filter((value) => typeof value === type);
  if (values.length < 2) return values.map((value) => ({ type, const: value }));
  return [type === 'boolean' ? { type } : { type, enum: values }];
}

/** An interface's name, or an alias's for objects. An instance of a generic type has none. */
function nameGivenTo(type: ts.Type): ts.Symbol | undefined {
  if (type.isClassOrInterface()) return type.symbol;
  const hasObjects = type.isUnion() ? type.types.some(isObject) : isObject(type);
  return hasObjects && !type.aliasTypeArguments ? type.aliasSymbol : undefined;
}

function isObject(type: ts.Type): boolean {
  return Boolean(type.flags & (Is.Object | Is.Intersection));
}

function isDefined(type: ts.Type): boolean {
  return !(type.flags & (Is.Undefined | Is.Never));
}

function isOptional(field: ts.Symbol): boolean {
  return Boolean(field.flags & ts.SymbolFlags.Optional);
}
