import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ROOT } from '../setup/terminal.mjs';
import { GUARD } from './offline.mjs';

/**
 * Lays out a Firebase project around `functions/`, with this checkout in place of the packed one.
 * @param {string} folder
 * @param {Record<string, number>} ports By emulator.
 */
export function writeFunctionsProject(folder, ports) {
  const source = join(folder, 'functions');
  const links = ['firebase-admin', 'firebase-functions', '.bin'].map((name) => ({
    name,
    target: join(ROOT, 'node_modules', name),
  }));
  for (const { name, target } of [...links, { name: 'storylens', target: ROOT }]) {
    const link = join(source, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(target, link, 'junction');
  }

  const read = (/** @type {string} */ name) => readFileSync(join(ROOT, 'functions', name), 'utf8');
  writeFileSync(join(source, 'package.json'), read('package.json'));
  // The process that lists the functions is started without our variables.
  const guarded = `require(${JSON.stringify(GUARD)});\n${read('index.cjs')}`;
  writeFileSync(join(source, 'index.cjs'), guarded);

  const listeners = Object.entries(ports).map(([name, port]) => [
    name,
    { host: '127.0.0.1', port },
  ]);
  const emulators = { ...Object.fromEntries(listeners), ui: { enabled: false } };
  const project = { functions: { source: 'functions' }, emulators };
  writeFileSync(join(folder, 'firebase.json'), JSON.stringify(project));
}
