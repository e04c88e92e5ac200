import type { FastifyInstance } from 'fastify';
import { type ByteRange, MAX_REPLY_BYTES, type PublicFiles } from '../ports/files.ts';
import { nothingHere } from './error-reply.ts';

/** A name is never used twice. A shared cache forgets sooner, so that a deleted file goes. */
export const MEDIA_CACHING = 'public, max-age=31536000, s-maxage=3600, immutable';

export const MEDIA_PREFIX = '/media/';

export function isMediaName(name: string): boolean {
  return /^[0-9a-f]{32}\/\w[\w.-]*$/.test(name);
}

/** Media that are not on this machine's disk. Safari plays nothing without ranges. */
export function addMediaRoute(app: FastifyInstance, open: PublicFiles): void {
  app.route<{ Params: { '*': string } }>({
    method: ['GET', 'HEAD'],
    url: `${MEDIA_PREFIX}*`,
    async handler(request, reply) {
      const name = request.params['*'];
      const file = isMediaName(name) ? await open(`media/${name}`) : undefined;
      if (!file) throw nothingHere();

      const asked = rangeIn(request.headers.range, file.size);
      if (!asked && request.method === 'GET' && file.size > MAX_REPLY_BYTES) {
        return reply.redirect(await file.link());
      }
      const { start, end } = asked ? capped(asked) : { start: 0, end: file.size - 1 };
      if (asked && start > end) {
        return reply.code(416).header('content-range', `bytes */${file.size}`).send();
      }
      if (asked) reply.code(206).header('content-range', `bytes ${start}-${end}/${file.size}`);

      reply.type(file.contentType).headers({
        'accept-ranges': 'bytes',
        'cache-control': MEDIA_CACHING,
        'content-length': end - start + 1,
      });
      const hasBody = request.method === 'GET' && file.size > 0;
      return reply.send(hasBody ? file.read({ start, end }) : undefined);
    },
  });
}

/** A player that gets less than it asked for asks again for the rest. */
function capped({ start, end }: ByteRange): ByteRange {
  return { start, end: Math.min(end, start + MAX_REPLY_BYTES - 1) };
}

/** A header that asks for anything but one range may be ignored, and is. */
function rangeIn(header: string | undefined, size: number): ByteRange | undefined {
  const [, first, last] = /^bytes=(\d*)-(\d*)$/.exec(header ?? '') ?? [];
  if (first) return { start: Number(first), end: Math.min(last ? Number(last) : size, size - 1) };
  if (last) return { start: Math.max(0, size - Number(last)), end: size - 1 };
  return undefined;
}
