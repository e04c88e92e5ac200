import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from '../../sdk/model/time/durations.ts';
import {
  type CallOutcome,
  type DeliveryAttempt,
  isAccepted,
} from '../../sdk/model/webhooks/webhook.ts';
import { webhookAddressProblem } from '../../sdk/model/webhooks/webhook-address.ts';
import type { Services } from '../ports/services.ts';
import { readEvent } from './read-event.ts';
import { signedHeaders } from './signing.ts';
import { type Delivery, type Endpoint, secretsInOverlap } from './webhook-records.ts';

/** The wait after each failure. Together they come to a little over three days. */
export const RETRY_WAITS_MS = [
  5 * SECOND_MS,
  MINUTE_MS,
  5 * MINUTE_MS,
  30 * MINUTE_MS,
  2 * HOUR_MS,
  5 * HOUR_MS,
  10 * HOUR_MS,
  14 * HOUR_MS,
  20 * HOUR_MS,
  DAY_MS,
];

const ATTEMPTS_KEPT = 20;

const HEADERS = { 'content-type': 'application/json', 'user-agent': 'Storylens-Webhooks' };

type Context = Services & { signal?: AbortSignal };

/** Calls the endpoint once, and stores nothing. */
export async function attemptDelivery(
  endpoint: Endpoint,
  delivery: Delivery,
  context: Context,
): Promise<DeliveryAttempt> {
  const body = JSON.stringify(await readEvent(context.documents, endpoint, delivery));
  const [time, start] = [Date.now(), performance.now()];
  const outcome = await post(endpoint, delivery.id, body, context);
  return { ...outcome, time, durationMs: Math.round(performance.now() - start) };
}

async function post(
  endpoint: Endpoint,
  id: string,
  body: string,
  { policy, webhooks, signal }: Context,
): Promise<CallOutcome> {
  const { url, secret } = endpoint;
  // The operator may have withdrawn its origin since it was saved.
  if (webhookAddressProblem(url, policy.webhookOrigins)) return { failure: 'not-allowed' };

  const secrets = [secret, ...secretsInOverlap(endpoint).map((former) => former.secret)];
  const headers = { ...HEADERS, ...signedHeaders(id, body, secrets) };
  const isTrusted = policy.webhookOrigins.includes(new URL(url).origin);
  return webhooks.post({ url, headers, body, isTrusted }, signal);
}

/** After an attempt by hand, which leaves the schedule alone unless it succeeds. */
export function withAttempt(delivery: Delivery, attempt: DeliveryAttempt): Delivery {
  const attempts = [...delivery.attempts, attempt].slice(-ATTEMPTS_KEPT);
  if (!isAccepted(attempt)) return { ...delivery, attempts };
  return { ...delivery, attempts, state: 'delivered', dueAt: undefined };
}

export function withScheduledAttempt(delivery: Delivery, attempt: DeliveryAttempt): Delivery {
  const tried = { ...withAttempt(delivery, attempt), tries: delivery.tries + 1 };
  if (tried.state !== 'pending') return tried;
  const waitMs = RETRY_WAITS_MS[delivery.tries];
  if (waitMs === undefined) return { ...tried, state: 'failed', dueAt: undefined };
  return { ...tried, dueAt: Date.now() + waitMs };
}
