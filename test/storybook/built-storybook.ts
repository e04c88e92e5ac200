import fastifyStatic from '@fastify/static';
import fastify from 'fastify';
import { run, tool } from '../../scripts/setup/terminal.mjs';
import { makeTemporaryFolder } from '../support/folders.ts';

/** Builds the static Storybook, and serves it from a subfolder, as a docs site might. */
export async function serveStorybook() {
  const folder = makeTemporaryFolder();
  await run(tool('storybook', 'build', '--output-dir', folder.path, '--disable-telemetry'), {
    quiet: true,
  });

  const server = fastify({ forceCloseConnections: true });
  await server.register(fastifyStatic, { root: folder.path, prefix: '/storybook/' });
  const origin = await server.listen({ port: 0, host: '127.0.0.1' });

  return {
    url: `${origin}/storybook/`,
    async stop() {
      await server.close();
      folder.remove();
    },
  };
}
