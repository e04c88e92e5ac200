import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, SetupError } from '../setup/terminal.mjs';
import { followImports } from './follow-imports.mjs';

/** @typedef {string | { types: string, default: string }} ExportTarget */

/**
 * Cuts `storylens-client` out of the built `storylens`: the entry points that are not the
 * server's, and the files and packages that they import. No list of them is kept by hand.
 */
export function describeClientPackage() {
  const full = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));

  /** @type {[path: string, target: ExportTarget][]} */
  const allExports = Object.entries(full.exports);
  const exports = allExports.filter(([, target]) => !isServers(target));
  const entries = exports.flatMap(([, target]) => codeOf(target));
  const { files, packages } = followImports(entries);

  const undeclared = packages.find(
    (name) => !full.dependencies[name] && !full.peerDependencies[name],
  );
  if (undeclared)
    throw new SetupError(`An entry point imports "${undeclared}", which is not a dependency.`);

  const manifest = {
    name: `${full.name}-client`,
    version: full.version,
    description:
      'The Storylens client and widgets, for the DOM, React and Vue, without the server.',
    ...pick(full, ['keywords', 'license', 'type', 'engines', 'sideEffects']),
    exports: Object.fromEntries(exports),
    customElements: full.customElements,
    dependencies: pick(full.dependencies, packages),
    peerDependencies: pick(full.peerDependencies, packages),
    peerDependenciesMeta: pick(full.peerDependenciesMeta, packages),
  };
  return { manifest, files };
}

/** @param {ExportTarget} target */
function codeOf(target) {
  return typeof target === 'string' ? [] : Object.values(target);
}

/** @param {ExportTarget} target */
function isServers(target) {
  return codeOf(target).some((file) => file.startsWith('./dist/server/'));
}

/**
 * @param {Record<string, unknown>} record
 * @param {string[]} keys
 */
function pick(record, keys) {
  return Object.fromEntries(Object.entries(record).filter(([key]) => keys.includes(key)));
}
