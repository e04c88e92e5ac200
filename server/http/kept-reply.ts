import { hash } from 'node:crypto';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { SECOND_MS } from '../../sdk/model/time/durations.ts';
import { encodedFor } from './compression.ts';

const SHARED_SECONDS = 30;

/** A result that is sent to many. */
export interface KeptReply {
  body: Buffer;
  etag: string;
  /** When a schedule outdates it. */
  validUntil?: number;
}

export function keptReplyOf(result: unknown, validUntil?: number): KeptReply {
  return { ...keptJsonOf({ result }), validUntil };
}

export function keptJsonOf(value: unknown): KeptReply {
  const body = Buffer.from(JSON.stringify(value));
  return { body, etag: `W/"${hash('sha1', body, 'base64url')}"` };
}

export function isOutdated({ validUntil = Infinity }: KeptReply): boolean {
  return Date.now() >= validUntil;
}

export function cachingOf(
  { validUntil = Infinity }: KeptReply,
  ...variesBy: string[]
): Record<string, string> {
  const secondsLeft = Math.max(0, Math.floor((validUntil - Date.now()) / SECOND_MS));
  return {
    // Browsers ask each time, so unpublishing is felt at once. A shared cache may take the crowd.
    'cache-control': `public, max-age=0, s-maxage=${Math.min(SHARED_SECONDS, secondsLeft)}`,
    // An owner may allow one site and not another.
    // not-a-message: the name of a header.
    vary: ['Origin', ...variesBy].join(', '),
  };
}

/** Gives what the route returns. */
export function answerWithKept(
  request: FastifyRequest,
  reply: FastifyReply,
  kept: KeptReply,
): FastifyReply | Buffer | Promise<Buffer> {
  // not-a-message: the name of a header.
  return sendKept(request, reply.headers(cachingOf(kept, 'Accept-Encoding')), kept);
}

/** The same, for a route that says itself how its reply may be cached. */
export function sendKept(
  request: FastifyRequest,
  reply: FastifyReply,
  { body, etag }: KeptReply,
): FastifyReply | Buffer | Promise<Buffer> {
  reply.header('etag', etag);
  if (request.headers['if-none-match']?.includes(etag)) return reply.code(304).send();
  // Brotli takes too long for a reply that is kept for seconds.
  return encodedFor(request, reply.type('application/json; charset=utf-8'), body, ['gzip']);
}
