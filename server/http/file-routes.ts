import { join } from 'node:path';
import staticFiles from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import type { Backend } from '../adapters/backend.ts';
import { packageFile } from '../package-files.ts';
import { addMediaRoute, MEDIA_PREFIX } from './media-route.ts';

/** For files whose name changes whenever their content does. */
const IMMUTABLE = { immutable: true, maxAge: '365d', index: false } as const;

/** Every partner's page names this one file, so it must not stay stale for long. */
const LOADER_MAX_AGE_MS = 5 * 60_000;

/** What makes the site installable. Their addresses are the app's identity, so they have no hash. */
const APP_FILES = ['/manifest.webmanifest', '/icon-192.png', '/icon-512.png', '/icon-full.png'];

export async function addFileRoutes(app: FastifyInstance, media: Backend['media']): Promise<void> {
  const site = packageFile('dist', 'site');
  const embed = packageFile('dist', 'embed');

  await app.register(staticFiles, { root: site, serve: false, preCompressed: true });
  const folders = [
    { prefix: '/embed/', root: join(embed, 'embed'), preCompressed: true },
    { prefix: '/assets/', root: join(site, 'assets'), preCompressed: true },
  ];
  if (typeof media === 'string')
    folders.push({ prefix: MEDIA_PREFIX, root: media, preCompressed: false });
  else addMediaRoute(app, media);

  for (const folder of folders) {
    await app.register(staticFiles, { ...folder, ...IMMUTABLE, decorateReply: false });
  }

  app.get('/embed.js', (_request, reply) =>
    reply.sendFile('embed.js', embed, { maxAge: LOADER_MAX_AGE_MS }),
  );

  for (const path of APP_FILES) app.get(path, (_request, reply) => reply.sendFile(path));
  // Browsers ask for this from any page that names no icon.
  app.get('/favicon.ico', (_request, reply) => reply.sendFile('icon-192.png'));
}
