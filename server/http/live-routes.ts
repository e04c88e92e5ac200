import { createHash } from 'node:crypto';
import type { OutgoingHttpHeaders, ServerResponse } from 'node:http';
import type { FastifyInstance } from 'fastify';
import { liveInputs, streamRequest } from '../../sdk/contract/live.ts';
import { ACCESS } from '../../sdk/model/audience.ts';
import type { Document, Query } from '../../sdk/model/document.ts';
import { MINUTE_MS } from '../../sdk/model/durations.ts';
import { LIVE_QUERIES, type LiveName } from '../../sdk/model/live-queries.ts';
import { admitCaller } from '../accounts/caller.ts';
import { parseInput } from '../operations/parse-input.ts';
import { EventStream } from './event-stream.ts';
import type { ContextOf } from './request-context.ts';

/** The client then opens it anew, which checks its session again. */
const STREAM_LIFETIME_MS = 15 * MINUTE_MS;

export function addLiveRoutes(app: FastifyInstance, contextOf: ContextOf): void {
  const open = new Set<ServerResponse>();
  app.addHook('preClose', async () => {
    for (const response of open) response.end();
  });

  app.post('/live', async (request, reply) => {
    const context = contextOf(request);
    const { userId } = await admitCaller(context, ACCESS.signedIn);
    const subscriptions = parseInput(streamRequest, request.body).queries.map(
      ({ name, input, digest }) => ({ query: buildQuery(name, input, userId), digest }),
    );

    const response = reply.hijack().raw;
    if (response.destroyed) return;
    response.writeHead(200, {
      ...(reply.getHeaders() as OutgoingHttpHeaders),
      'content-type': 'text/event-stream',
      'cache-control': 'no-store',
      'x-accel-buffering': 'no',
      connection: 'close',
    });

    const stream = new EventStream(response);
    const stops = subscriptions.map((subscription, index) =>
      context.documents.watch(subscription.query, (items) => {
        const digest = createHash('sha1').update(JSON.stringify(items)).digest('base64url');
        if (digest !== subscription.digest) stream.send({ index, digest, items });
        subscription.digest = digest;
      }),
    );

    const lifetime = setTimeout(() => response.end(), STREAM_LIFETIME_MS);
    open.add(response);
    response.on('close', () => {
      for (const stop of stops) stop();
      clearTimeout(lifetime);
      open.delete(response);
    });
  });
}

function buildQuery(name: LiveName, input: unknown, userId: string): Query<Document> {
  const build = LIVE_QUERIES[name] as (userId: string, input: unknown) => Query<Document>;
  return build(userId, parseInput<unknown>(liveInputs[name], input));
}
