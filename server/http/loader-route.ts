import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import { negotiate } from '@fastify/accept-negotiator';
import type { FastifyInstance } from 'fastify';
import { packageFile } from '../package-files.ts';
import type { ContextOf } from './request-context.ts';

/** What the build leaves in the loader, for the server's address. */
const HOST_MARK = '"./?host"';

/** Every partner's page names this one file, so it must not stay stale for long. */
const CACHING = 'public, max-age=300';

const COMPRESSORS = { br: promisify(brotliCompress), gzip: promisify(gzip) };
type Encoding = keyof typeof COMPRESSORS;

/** A server has a name or two. Requests can make up any number. */
const MOST_KEPT = 16;

/** Serves the loader with the server's address in it, so that it works wherever it is copied to. */
export function addLoaderRoute(
  app: FastifyInstance,
  contextOf: ContextOf,
  publicUrl: string | undefined,
): void {
  // Where the request names the host, a cache must not hand one request's word to everybody.
  const vary = `Accept-Encoding${publicUrl ? '' : ', Host, X-Forwarded-Host, X-Forwarded-Proto'}`;
  const compressed = new Map<string, Promise<Buffer>>();

  function compress(script: string, encoding: Encoding): Promise<Buffer> {
    if (compressed.size > MOST_KEPT) compressed.clear();
    const bytes = compressed.get(encoding + script) ?? COMPRESSORS[encoding](script);
    compressed.set(encoding + script, bytes);
    return bytes;
  }

  app.get('/embed.js', async (request, reply) => {
    const script = await loaderFor(contextOf(request).host);
    const etag = `W/"${createHash('sha1').update(script).digest('base64url')}"`;
    reply.headers({ 'cache-control': CACHING, etag, vary });
    if (request.headers['if-none-match']?.includes(etag)) return reply.code(304).send();

    reply.type('text/javascript; charset=utf-8');
    const encoding = negotiate<Encoding>(request.headers['accept-encoding'] ?? '', ['br', 'gzip']);
    if (!encoding) return script;
    return reply.header('content-encoding', encoding).send(await compress(script, encoding));
  });
}

/** Not kept: a new build removes the chunks that the loader before it named. */
async function loaderFor(host: string): Promise<string> {
  const built = await readFile(packageFile('dist', 'embed', 'embed.js'), 'utf8');
  // A function, because a `$` in a replacement string has a meaning.
  return built.replace(HOST_MARK, () => JSON.stringify(host));
}
