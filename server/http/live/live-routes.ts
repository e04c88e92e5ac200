import type { OutgoingHttpHeaders, ServerResponse } from 'node:http';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { liveContract, streamRequest } from '../../../sdk/contract/live.ts';
import { ownerOf } from '../../../sdk/model/accounts/access.ts';
import { ACCESS, withCustomers } from '../../../sdk/model/accounts/audience.ts';
import { type Membership, queryMembership } from '../../../sdk/model/brands/membership.ts';
import type { Role } from '../../../sdk/model/brands/roles.ts';
import type { Document, Query } from '../../../sdk/model/documents/document.ts';
import { LIVE_ACTIONS } from '../../../sdk/model/documents/live-actions.ts';
import {
  buildLiveQuery,
  hasLostGrant,
  type LiveName,
} from '../../../sdk/model/documents/live-queries.ts';
import { hasCode } from '../../../sdk/model/errors/error.ts';
import { type AdmittedActor, admitActor } from '../../accounts/actor.ts';
import { admitCaller, assertAdmitted, type Caller } from '../../accounts/caller.ts';
import type { Session } from '../../accounts/collections.ts';
import { querySession } from '../../accounts/sessions.ts';
import { parseInput } from '../../operations/parse-input.ts';
import type { RequestContext } from '../../operations/request-context.ts';
import type { DocumentStore } from '../../ports/documents.ts';
import type { ContextOf } from '../request-context.ts';
import { type EventStream, encodeResult } from './event-stream.ts';
import type { OpenStreams } from './open-streams.ts';

interface Subscription {
  query: Query<Document>;
  /** Of the result that the page has. */
  digest?: string;
}

export function addLiveRoutes(
  app: FastifyInstance,
  contextOf: ContextOf,
  streams: OpenStreams,
): void {
  app.addHook('preClose', async () => streams.endAll());

  // With `?once` it ends after the current results, for a tab that may not hold a connection.
  app.post<{ Querystring: { once?: string } }>('/live', async (request, reply) => {
    const askedAt = Date.now();
    const context = contextOf(request);
    const { documents, address } = context;
    const caller = await admitCaller(context, withCustomers(ACCESS.anySession));
    const { subscriptions, forBrand } = await admitQueries(request.body, caller, context);
    const ownSession = await querySession(documents, caller.sessionId);

    streams.assertRoomAt(address);
    if (reply.hijack().raw.destroyed) return;
    const stream = streams.open(startResponse(reply), { personId: caller.userId, address });

    const endOnLoss = ([session]: Session[]): void => {
      if (!session || hasLostGrant(caller, session)) stream.end();
    };
    stream.onEnd(documents.watch(ownSession, endOnLoss));
    const once = request.query.once !== undefined;
    const stopResults = sendResults(stream, subscriptions, documents, once);
    if (!forBrand) return;

    let knownRole: Role | undefined = forBrand.role;
    let mayBeJudged = !once;
    const followStanding = ([membership]: Membership[]): void => {
      const isSuspended = (membership?.suspensionTime ?? 0) >= askedAt;
      const hasNewRole = membership?.role !== knownRole;
      if (isSuspended || (hasNewRole && !mayBeJudged)) {
        stream.end();
      } else if (hasNewRole) {
        knownRole = membership?.role;
        mayBeJudged = false;
        stopResults();
        void judgeAgain(stream, admitQueries(request.body, caller, context));
      }
    };
    const ownMembership = queryMembership(forBrand.ownerId, caller.userId);
    stream.onEnd(documents.watch(ownMembership, followStanding));
  });
}

async function admitQueries(
  body: unknown,
  caller: Caller,
  context: RequestContext,
): Promise<{ subscriptions: Subscription[]; forBrand?: AdmittedActor }> {
  const actors = new Map<LiveName, AdmittedActor | undefined>();
  const subscriptions: Subscription[] = [];
  for (const { name, input, digest } of parseInput(streamRequest, body).queries) {
    if (!actors.has(name)) actors.set(name, await admitQuery(name, caller, context));
    const actor = actors.get(name);
    const viewer = actor ? ownerOf(actor) : caller;
    const parsed = parseInput<unknown>(liveContract[name].input, input);
    subscriptions.push({ query: buildLiveQuery(name, viewer, parsed), digest });
  }
  return { subscriptions, forBrand: [...actors.values()].find((actor) => actor?.isBrand) };
}

/** Gives no actor for a query of the person's own things. */
async function admitQuery(
  name: LiveName,
  caller: Caller,
  context: RequestContext,
): Promise<AdmittedActor | undefined> {
  const { access } = liveContract[name];
  const action = LIVE_ACTIONS[name];
  assertAdmitted(caller, access);
  return action && admitActor(context, access, action);
}

/**
 * A page whose stream ends opens its queries anew. One that would be refused is told so instead, and
 * its stream stays open and silent, so that it does not keep asking.
 */
async function judgeAgain(stream: EventStream, admission: Promise<unknown>): Promise<void> {
  try {
    await admission;
  } catch (error) {
    if (hasCode(error, 'permission-denied')) return stream.refuse(error);
  }
  stream.end();
}

function startResponse(reply: FastifyReply): ServerResponse {
  const response = reply.raw;
  response.writeHead(200, {
    ...(reply.getHeaders() as OutgoingHttpHeaders),
    'content-type': 'text/event-stream',
    'cache-control': 'no-store',
    'x-accel-buffering': 'no',
    connection: 'close',
  });
  // Sent by themselves they become one string. Otherwise Node keeps them in some eighty pieces.
  response.flushHeaders();
  return response;
}

/** Gives the way to stop them before the stream ends. */
function sendResults(
  stream: EventStream,
  subscriptions: Subscription[],
  documents: DocumentStore,
  once: boolean,
): () => void {
  const unanswered = once ? new Set(subscriptions) : undefined;
  const stops = subscriptions.map((subscription, index) =>
    documents.watch(subscription.query, (items) => {
      const result = encodeResult(items);
      if (result.digest !== subscription.digest) stream.send(index, result);
      subscription.digest = result.digest;

      unanswered?.delete(subscription);
      if (unanswered?.size === 0) stream.end();
    }),
  );
  const stopAll = (): void => {
    for (const stop of stops.splice(0)) stop();
  };
  stream.onEnd(stopAll);
  return stopAll;
}
