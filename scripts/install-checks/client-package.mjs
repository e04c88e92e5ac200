import { cpSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { packClient } from '../client-package/pack.mjs';
import { ensureProject } from '../setup/project.mjs';
import { ROOT, run, SetupError, step } from '../setup/terminal.mjs';
import { installIn } from './install.mjs';
import { withDemo, withServer } from './servers.mjs';
import { watchStory } from './watch-story.mjs';

const MOST_DEPENDENCIES = 3;
const MOST_SECONDS = 15;

const EXAMPLE = join('examples', 'next');
/** What running the example in the clone has left in its folder. */
const LEFTOVERS = ['node_modules', 'package-lock.json', '.next', '.env.local'];
const NO_TELEMETRY = { NEXT_TELEMETRY_DISABLED: '1' };

/**
 * Installs `storylens-client` by itself, and then builds and runs the Next.js example with it.
 * @param {string} folder Stands for the clone, where the example looks for the packed file.
 */
export async function checkClientPackage(folder) {
  await ensureProject();
  const tarball = await step('Packing storylens-client', () => packClient(folder));
  await step('Installing it with an empty cache', () => expectLightInstall(tarball, folder));

  const app = join(folder, EXAMPLE);
  await step('Building the Next.js example', () => buildExample(app));
  await step('Playing a story in it', () =>
    withDemo([process.execPath, join(ROOT, 'dist/server/cli.js')], folder, ([host = '']) =>
      watchExample(app, host),
    ),
  );
}

/**
 * @param {string} tarball
 * @param {string} folder
 */
async function expectLightInstall(tarball, folder) {
  const project = join(folder, 'project');
  const started = performance.now();
  await installIn(project, tarball, '--cache', join(folder, 'cache'));
  const seconds = (performance.now() - started) / 1000;

  const record = readFileSync(join(project, 'node_modules', '.package-lock.json'), 'utf8');
  /** @type {[path: string, facts: { hasInstallScript?: boolean, cpu?: string[] }][]} */
  const installed = Object.entries(JSON.parse(record).packages);
  const names = installed.map(([path]) => basename(path));
  console.log(`  ${seconds.toFixed(1)} s, for ${names.join(', ')}`);

  const [native] = installed.find(([, facts]) => facts.hasInstallScript || facts.cpu) ?? [];
  if (native) throw new SetupError(`${native} is a native module, or has an install script.`);
  if (installed.length - 1 > MOST_DEPENDENCIES)
    throw new SetupError(`It brought more than ${MOST_DEPENDENCIES} other packages.`);
  if (seconds >= MOST_SECONDS) throw new SetupError(`It should take under ${MOST_SECONDS} s.`);
}

/** @param {string} app */
async function buildExample(app) {
  cpSync(join(ROOT, EXAMPLE), app, {
    recursive: true,
    filter: (path) => !LEFTOVERS.includes(basename(path)),
  });
  await installIn(app);
  await run(['npm', 'run', 'build'], { quiet: true, cwd: app, env: NO_TELEMETRY });
}

/**
 * @param {string} app
 * @param {string} host
 */
function watchExample(app, host) {
  const next = [process.execPath, join(app, 'node_modules/next/dist/bin/next')];
  const env = { ...NO_TELEMETRY, STORYLENS_HOST: host };
  return withServer(
    [...next, 'start', '--hostname', '127.0.0.1', '--port', '0'],
    { readyWhen: /Local: +(http:[\d/.:]+)/, cwd: app, env },
    ([address = '']) => expectQuietPage(address),
  );
}

/**
 * React reports a failed hydration as an error of the page.
 * @param {string} address
 */
async function expectQuietPage(address) {
  const widgets = ['storylens-story-row', 'storylens-prize-card', 'storylens-chat-drawer'];
  const complaints = await watchStory(address, widgets);
  if (complaints.length > 0) throw new SetupError(`The page complained:\n${complaints.join('\n')}`);
}
