import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { contract, type OperationName } from '../../sdk/contract/index.ts';
import type { ErrorCode } from '../../sdk/model/errors/error.ts';
import { HTTP_STATUS } from '../../sdk/model/errors/error-status.ts';
import type { Schema } from '../../sdk/model/reference/json-schema.ts';
import type {
  ContractDescription,
  OperationDescription,
  Payload,
  Prose,
  Thrown,
} from '../../server/reference/contract-description.ts';
import { ROOT } from '../setup/terminal.mjs';
import { jsonTagsOf, proseOf, tagsOf } from './doc-comments.ts';
import { inputSchema } from './input-schemas.ts';
import { echoing, sampleOf } from './samples.ts';
import { TypeSchemas } from './type-schemas.ts';

const TYPES_FILE = join(ROOT, 'scripts/reference/described-types.ts');

const COMPILER_OPTIONS: ts.CompilerOptions = {
  strict: true,
  module: ts.ModuleKind.Preserve,
  lib: ['lib.es2023.d.ts'],
  types: [],
};

export function describeContract(): ContractDescription {
  const program = ts.createProgram([TYPES_FILE], COMPILER_OPTIONS);
  const checker = program.getTypeChecker();
  const described = describedTypes(program);
  const results = new TypeSchemas(checker);
  const inputs = new TypeSchemas(checker);

  function typeAt(...path: string[]): ts.Type {
    return path.reduce((type, name) => {
      const field = type.getProperty(name);
      if (!field) throw new Error(`The reference describes no ${path.join('.')}.`);
      return checker.getTypeOfSymbol(field);
    }, described);
  }

  function payloadOf(schema: Schema, example?: unknown): Payload {
    return { schema, sample: example ?? sampleOf(schema, results.named) };
  }

  const payloadAt = (...path: string[]): Payload => payloadOf(results.of(typeAt(...path)));

  function describeOperation(symbol: ts.Symbol): OperationDescription {
    const name = symbol.name as OperationName;
    const typed = inputs.of(typeAt('inputs', name));
    const [example] = jsonTagsOf(symbol, 'example');
    const input = payloadOf(inputSchema(contract[name].input, typed, inputs.named), example);
    const { schema, sample } = payloadAt('results', name);
    const stated = jsonTagsOf(symbol, 'result');
    return {
      ...proseOf(symbol, checker),
      subject: subjectOf(symbol, checker).summary,
      input,
      result: { schema, sample: Object.assign(echoing(input.sample, sample), ...stated) },
      throws: tagsOf(symbol, 'throws').map(readThrows),
    };
  }

  // The compiler does not keep the order of what is spread.
  const declared = Object.keys(contract).flatMap(
    (name) => typeAt('contract').getProperty(name) ?? [],
  );
  const subjects = declared.map((symbol) => subjectOf(symbol, checker));
  const events = typeAt('events')
    .getProperties()
    .map((event) => [
      event.name,
      { ...proseOf(event, checker), data: payloadAt('events', event.name) },
    ]);

  const operations = declared.map((symbol) => [symbol.name, describeOperation(symbol)]);

  return {
    version: JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')).version,
    subjects: [...new Map(subjects.map((subject) => [subject.summary, subject])).values()],
    operations: Object.fromEntries(operations),
    events: Object.fromEntries(events),
    error: payloadAt('error'),
    uploaded: payloadAt('uploaded'),
    schemas: results.named,
  };
}

function describedTypes(program: ts.Program): ts.Type {
  const declaration = program.getSourceFile(TYPES_FILE)?.statements.find(ts.isInterfaceDeclaration);
  if (!declaration) throw new Error(`${TYPES_FILE} declares no interface.`);
  return program.getTypeChecker().getTypeAtLocation(declaration);
}

/** An operation's subject is the table that declares it. */
function subjectOf(operation: ts.Symbol, checker: ts.TypeChecker): Prose {
  const table = ts.findAncestor(operation.declarations?.[0], ts.isVariableDeclaration);
  return proseOf((table && checker.getSymbolAtLocation(table.name)) ?? operation, checker);
}

function readThrows(tag: string): Thrown {
  const [code = '', ...words] = tag.split(' ');
  if (!(code in HTTP_STATUS)) throw new Error(`"@throws ${tag}" must start with an error's code.`);
  return { code: code as ErrorCode, when: words.join(' ') };
}
