import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import ts from 'typescript';
import { ROOT } from '../setup/terminal.mjs';

/**
 * All that some built modules and declarations import, however indirectly.
 * @param {string[]} entries Paths from the project's folder.
 * @returns {{ files: string[], packages: string[] }} The files include the entries.
 */
export function followImports(entries) {
  const files = new Set(entries.map((entry) => posix.normalize(entry)));
  /** @type {Set<string>} */
  const packages = new Set();

  // The loop also reaches what is added on the way.
  for (const file of files) {
    for (const specifier of importsOf(file)) {
      if (specifier.startsWith('.')) files.add(resolveFrom(file, specifier));
      else packages.add(packageNameOf(specifier));
    }
  }
  return { files: [...files], packages: [...packages].sort() };
}

/** @param {string} file */
function importsOf(file) {
  /** @type {string[]} */
  const specifiers = [];

  /** @param {ts.Node} node */
  function visit(node) {
    const specifier = specifierOf(node);
    if (specifier && ts.isStringLiteralLike(specifier)) specifiers.push(specifier.text);
    ts.forEachChild(node, visit);
  }

  const text = readFileSync(join(ROOT, file), 'utf8');
  visit(ts.createSourceFile(file, text, ts.ScriptTarget.Latest));
  return specifiers;
}

/**
 * @param {ts.Node} node
 * @returns {ts.Node | undefined}
 */
function specifierOf(node) {
  if (ts.isImportDeclaration(node) || ts.isExportDeclaration(node)) return node.moduleSpecifier;
  if (ts.isImportTypeNode(node) && ts.isLiteralTypeNode(node.argument))
    return node.argument.literal;
  if (ts.isCallExpression(node) && node.expression.kind === ts.SyntaxKind.ImportKeyword)
    return node.arguments[0];
  return undefined;
}

/**
 * A declaration names its neighbours by their source files.
 * @param {string} file
 * @param {string} specifier
 */
function resolveFrom(file, specifier) {
  return posix.join(posix.dirname(file), specifier.replace(/\.tsx?$/, '.d.ts'));
}

/** @param {string} specifier */
function packageNameOf(specifier) {
  const segments = specifier.startsWith('@') ? 2 : 1;
  return specifier.split('/', segments).join('/');
}
