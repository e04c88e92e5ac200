import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, run, step } from './terminal.mjs';

const INSTALL = ['npm', 'ci', '--ignore-scripts', '--no-audit', '--no-fund'];

/** SQLite is left to `ensureSqlite`, so that other work can go on while it compiles. */
export async function ensureDependencies() {
  if (matchesLockFile(ROOT)) return;
  await step('Installing dependencies', () => run([...INSTALL, '--include=dev'], { quiet: true }));
}

/** It is built for one version of Node. */
export async function ensureSqlite() {
  if (sqliteLoads()) return;
  await step('Setting up SQLite (this takes about two minutes if it has to be compiled)', () =>
    run(['npm', 'rebuild', 'better-sqlite3', '--ignore-scripts=false'], { quiet: true }),
  );
}

/**
 * Installs what only one script needs, from a folder with a lock file of its own.
 * @param {string} folder
 * @param {string} name
 */
export async function ensureTools(folder, name) {
  if (matchesLockFile(folder)) return;
  await step(`Installing ${name}`, () => run(INSTALL, { quiet: true, cwd: folder }));
}

/**
 * @param {string} path
 * @returns {Record<string, { version?: string, optional?: boolean, extraneous?: boolean }>}
 */
function packagesIn(path) {
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')).packages : {};
}

/** @param {string} folder */
function matchesLockFile(folder) {
  // npm writes this record last, so an interrupted install has none.
  const installed = packagesIn(join(folder, 'node_modules', '.package-lock.json'));
  return Object.entries(packagesIn(join(folder, 'package-lock.json'))).every(
    ([path, { version, optional, extraneous }]) =>
      path === '' || optional || extraneous || installed[path]?.version === version,
  );
}

function sqliteLoads() {
  const check = "new (require('better-sqlite3'))(':memory:').close()";
  return spawnSync(process.execPath, ['-e', check], { cwd: ROOT }).status === 0;
}
