import type { Identifier } from '@mdn/browser-compat-data';
import ts from 'typescript';
import { COMPAT, isTooNew, type Use } from './support.ts';

const OWNERS: Record<string, Identifier> = { ...COMPAT.api, ...COMPAT.javascript.builtins };

/** For the types of refs and events. */
const REACT_TYPES = 'node_modules/@types/react/index.d.ts';

/** Asking for a type is slow, so only these names are asked about. */
const SUSPECTS = new Set(
  Object.entries(OWNERS).flatMap(([owner, members]) =>
    [[owner, members] as const, ...Object.entries(members)]
      .filter(([name, feature]) => isTooNew({ name, feature: feature as Identifier }))
      .map(([name]) => name.replace(/_static$/, '')),
  ),
);

/** A type and those that it extends, by the names that the tables give them. */
function lineageOf(type: ts.Type): string[] {
  if (type.isUnionOrIntersection()) return type.types.flatMap(lineageOf);
  const name = type.getSymbol()?.name.replace(/Constructor$|^Readonly/, '') ?? '';
  const bases = (type as ts.TypeReference).target?.getBaseTypes() ?? type.getBaseTypes() ?? [];
  return [name, ...bases.flatMap(lineageOf)];
}

function isBuiltIn(symbol: ts.Symbol | undefined): boolean {
  const files = symbol?.declarations?.map((node) => node.getSourceFile().fileName) ?? [];
  return files.some((file) => /typescript\/lib\/lib\./.test(file));
}

function builtInAt(node: ts.Identifier, checker: ts.TypeChecker): Use | undefined {
  const { parent, text } = node;
  if (!SUSPECTS.has(text) || !isBuiltIn(checker.getSymbolAtLocation(node))) return undefined;
  if (!ts.isPropertyAccessExpression(parent) || parent.name !== node) {
    return { name: text, feature: OWNERS[text] ?? OWNERS.Window?.[text] };
  }

  const subject = parent.expression;
  const type = checker.getApparentType(checker.getTypeAtLocation(subject).getNonNullableType());
  for (const owner of [subject.getText(), ...lineageOf(type)]) {
    const feature = OWNERS[owner]?.[`${text}_static`] ?? OWNERS[owner]?.[text];
    if (feature) return { name: `${owner}.${text}`, feature };
  }
  return { name: text, feature: OWNERS[text] };
}

/** What each file uses of the browser's own objects, as far as that might be too new. */
export function scriptUses(files: string[]): Map<string, Use[]> {
  const program = ts.createProgram([...files, REACT_TYPES], {
    lib: ['lib.esnext.d.ts', 'lib.dom.d.ts'],
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    jsx: ts.JsxEmit.ReactJSX,
    types: [],
    // Reading every package's types would take three times as long.
    noResolve: true,
  });
  const checker = program.getTypeChecker();

  function usesIn(node: ts.Node, uses: Use[] = []): Use[] {
    const use = ts.isIdentifier(node) && builtInAt(node, checker);
    if (use) uses.push(use);
    if (!ts.isTypeNode(node)) node.forEachChild((child) => void usesIn(child, uses));
    return uses;
  }
  return new Map(files.map((file) => [file, usesIn(program.getSourceFile(file) as ts.Node)]));
}
