import { join } from 'node:path';
import staticFiles from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { StorylensError } from '../../sdk/model/error.ts';
import { isSitePath } from '../../sdk/model/site-paths.ts';
import { packageFile } from '../package-files.ts';
import { isCrossOriginRoute, pathOf } from './browser-policy.ts';

/** For files whose name changes whenever their content does. */
const IMMUTABLE = { immutable: true, maxAge: '365d', index: false } as const;

/** Every partner's page names this one file, so it must not stay stale for long. */
const LOADER_MAX_AGE_MS = 5 * 60_000;

export async function addFileRoutes(app: FastifyInstance, filesFolder: string): Promise<void> {
  const site = packageFile('dist', 'site');
  const embed = packageFile('dist', 'embed');

  await app.register(staticFiles, { root: site, serve: false, preCompressed: true });
  const folders = [
    { prefix: '/media/', root: join(filesFolder, 'media') },
    { prefix: '/embed/', root: join(embed, 'embed'), preCompressed: true },
    { prefix: '/assets/', root: join(site, 'assets'), preCompressed: true },
  ];
  for (const folder of folders) {
    await app.register(staticFiles, { ...folder, ...IMMUTABLE, decorateReply: false });
  }

  app.get('/embed.js', (_request, reply) =>
    reply.sendFile('embed.js', embed, { maxAge: LOADER_MAX_AGE_MS }),
  );

  // Browsers ask for this from any page that names no icon.
  app.get('/favicon.ico', (_request, reply) => reply.code(204).send());

  app.setNotFoundHandler((request, reply) => {
    const path = pathOf(request);
    const isPage = ['GET', 'HEAD'].includes(request.method) && !/^\/(assets|dev)\//.test(path);
    if (!isPage || isCrossOriginRoute(request)) {
      throw new StorylensError('not-found', 'There is nothing at this address.');
    }
    // The site draws its own "NOT FOUND" page.
    return reply
      .code(isSitePath(path) ? 200 : 404)
      .sendFile('index.html', { etag: false, lastModified: false });
  });
}
