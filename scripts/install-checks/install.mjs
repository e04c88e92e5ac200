import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { run } from '../setup/terminal.mjs';

/**
 * Runs `npm install` in a project, which is made empty if it is not there.
 * @param {string} project
 * @param {string[]} args
 */
export async function installIn(project, ...args) {
  if (!existsSync(project)) {
    mkdirSync(project);
    writeFileSync(join(project, 'package.json'), '{}');
  }
  const flags = ['--engine-strict', '--no-audit', '--no-fund'];
  await run(['npm', 'install', ...flags, ...args], { quiet: true, cwd: project });
}
