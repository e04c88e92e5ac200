import type { FastifyInstance } from 'fastify';
import { LRUCache } from 'lru-cache';
import { OPENAPI_PATH } from '../../sdk/model/reference/openapi.ts';
import { readDescription } from '../reference/contract-description.ts';
import { createOpenApi } from '../reference/openapi.ts';
import { type KeptReply, keptJsonOf, sendKept } from './kept-reply.ts';
import type { ContextOf } from './request-context.ts';

/** A server has a name or two. Requests can make up any number. */
const MOST_KEPT = 4;

// Its samples send tokens to the host that a request named, so no cache may answer by itself.
// not-a-message: the name of a header.
const CACHING = { 'cache-control': 'no-cache', vary: 'Accept-Encoding' };

/** The document names the host, in its samples too, so there is one for each of the host's names. */
export function addReferenceRoute(app: FastifyInstance, contextOf: ContextOf): void {
  const documents = new LRUCache<string, KeptReply>({
    max: MOST_KEPT,
    fetchMethod: async (host) => keptJsonOf(createOpenApi(await readDescription(), host)),
    // A request still wants its answer if others push it out meanwhile.
    ignoreFetchAbort: true,
  });

  app.get(OPENAPI_PATH, async (request, reply) => {
    const document = await documents.forceFetch(contextOf(request).host);
    return sendKept(request, reply.headers(CACHING), document);
  });
}
