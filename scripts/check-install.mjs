import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ensureDependencies } from './setup/dependencies.mjs';
import { ensureChromium, ensureFfmpeg } from './setup/programs.mjs';
import { ROOT, run, runScript, SetupError, step } from './setup/terminal.mjs';

/** @type {Record<string, (folder: string) => Promise<string>>} Each gives what to install. */
const SOURCES = {
  async pack(folder) {
    await run(['npm', 'pack', '--pack-destination', folder], { quiet: true });
    return join(folder, readdirSync(folder).find((name) => name.endsWith('.tgz')) ?? '');
  },
  git: async () => `git+${pathToFileURL(ROOT).href.replace(/\/$/, '')}`,
};

/**
 * @param {string} source
 * @param {string} folder
 */
async function check(source, folder) {
  const project = join(folder, 'project');
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{}');

  await step(`Installing from ${source} in an empty folder (it may compile SQLite)`, async () => {
    const spec = (await SOURCES[source]?.(folder)) ?? '';
    const flags = ['--engine-strict', '--no-audit', '--no-fund'];
    await run(['npm', 'install', ...flags, spec], { quiet: true, cwd: project });
  });
  // Only now is Playwright certain to be installed.
  const { playInstalledDemo } = await import('./play-installed-demo.mjs');
  await step('Playing a story from "storylens serve --demo"', () => playInstalledDemo(project));
  console.log(`• Passed: ${source}\n`);
}

await runScript(async () => {
  const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SOURCES);
  const unknown = chosen.find((name) => !Object.hasOwn(SOURCES, name));
  if (unknown)
    throw new SetupError(`"${unknown}" is not one of: ${Object.keys(SOURCES).join(', ')}.`);

  const advice = (await ensureFfmpeg()) ?? (await ensureChromium());
  if (advice) throw new SetupError(`This check needs ffmpeg and Chromium. ${advice}`);
  await ensureDependencies();

  for (const source of chosen) {
    const folder = mkdtempSync(join(tmpdir(), 'storylens-install-'));
    await check(source, folder).finally(() => rmSync(folder, { recursive: true, force: true }));
  }
  console.log('Everything passed.');
});
