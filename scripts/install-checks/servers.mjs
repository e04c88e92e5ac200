import { join } from 'node:path';
import { startInBackground } from '../setup/background.mjs';

const DEMO_BANNER = /Site +(\S+)\s+Partner page +(\S+)/;

/**
 * Runs a server for as long as the work takes.
 * @param {string[]} commandLine
 * @param {{ readyWhen: RegExp, cwd: string, env: NodeJS.ProcessEnv }} options
 * @param {(addresses: string[]) => Promise<void>} work Gets the groups of `readyWhen`.
 */
export async function withServer(commandLine, options, work) {
  const log = join(options.cwd, 'server.log');
  const server = startInBackground(commandLine, { ...options, log });
  try {
    const [, ...addresses] = await server.ready;
    await work(addresses);
  } finally {
    await server.stop();
  }
}

/**
 * @param {string[]} storylens How to start the command.
 * @param {string} folder
 * @param {(addresses: string[]) => Promise<void>} work Gets the site's and the partner page's.
 */
export function withDemo(storylens, folder, work) {
  const env = { PORT: '0', STORYLENS_DATA: 'data' };
  const options = { readyWhen: DEMO_BANNER, cwd: folder, env };
  return withServer([...storylens, 'serve', '--demo'], options, work);
}
