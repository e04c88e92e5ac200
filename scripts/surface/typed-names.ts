import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { ROOT } from '../setup/terminal.mjs';

/** Each entry point's name, and its source file if it is code. */
function entryPoints(): [name: string, file: string][] {
  const { exports } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  return Object.entries<{ types?: string }>(exports).map(([path, { types = '' }]) => [
    path.replace('.', 'storylens'),
    types && join(ROOT, types.replace('dist/types/', '').replace(/\.d\.ts$/, '.ts')),
  ]);
}

/** The entry points, what each exports, and what the client has. */
export function typedNames(): string[] {
  const entries = entryPoints();
  const files = entries.map(([, file]) => file).filter(Boolean);
  // Only names are asked for, so the standard library need not be read.
  const program = ts.createProgram(files, { noLib: true, types: [], jsx: ts.JsxEmit.Preserve });
  const checker = program.getTypeChecker();

  function exportsOf(file: string): ts.Symbol[] {
    const source = program.getSourceFile(file);
    const module = source && checker.getSymbolAtLocation(source);
    return module ? checker.getExportsOfModule(module) : [];
  }

  function clientMembers(client: ts.Symbol): string[] {
    const parts = checker.getDeclaredTypeOfSymbol(client).getProperties();
    return parts.flatMap((part) => {
      const members = checker.getTypeOfSymbol(part).getProperties();
      return [part.name, ...members.map((member) => `${part.name}.${member.name}`)];
    });
  }

  return entries.flatMap(([entry, file]) => [
    `entry ${entry}`,
    ...exportsOf(file).flatMap((symbol) => [
      `export ${entry} ${symbol.name}`,
      ...(symbol.name === 'Client' ? clientMembers(symbol).map((name) => `client ${name}`) : []),
    ]),
  ]);
}
