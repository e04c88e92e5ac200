import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT, run, step } from '../setup/terminal.mjs';
import { installIn } from './install.mjs';
import { withDemo } from './servers.mjs';
import { watchStory } from './watch-story.mjs';

/** Each gives what to install. */
const SOURCES = {
  /** @param {string} folder */
  async pack(folder) {
    await run(['npm', 'pack', '--pack-destination', folder], { quiet: true });
    return join(folder, readdirSync(folder).find((name) => name.endsWith('.tgz')) ?? '');
  },
  git: async () => `git+${pathToFileURL(ROOT).href.replace(/\/$/, '')}`,
};

/**
 * Installs `storylens` in an empty project, and watches a story on its demo's site and partner page.
 * @param {keyof typeof SOURCES} source
 * @param {string} folder
 */
export async function checkFullPackage(source, folder) {
  const project = join(folder, 'project');
  await step(`Installing storylens from ${source} (it may compile SQLite)`, async () =>
    installIn(project, await SOURCES[source](folder)),
  );

  const command = join(project, 'node_modules', '.bin', 'storylens');
  await step('Playing a story from "storylens serve --demo"', () =>
    withDemo([command], project, async (addresses) => {
      for (const address of addresses) await watchStory(address);
    }),
  );
}
