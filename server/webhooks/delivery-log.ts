import { ACCESS } from '../../sdk/model/accounts/audience.ts';
import { generateId } from '../../sdk/model/documents/ids.ts';
import { StorylensError } from '../../sdk/model/errors/error.ts';
import { MESSAGES } from '../../sdk/model/errors/messages.ts';
import { msg } from '../../sdk/model/messages/message.ts';
import { HOUR_MS } from '../../sdk/model/time/durations.ts';
import { isAccepted, type WebhookDelivery } from '../../sdk/model/webhooks/webhook.ts';
import { forAuthors } from '../accounts/actor.ts';
import { type ActorContext, ownerOperation } from '../operations/operation.ts';
import type { RateLimit } from '../ports/rate-limiter.ts';
import { attemptDelivery, withAttempt } from './attempt.ts';
import { noteSuccess } from './endpoint-health.ts';
import { readEvent } from './read-event.ts';
import {
  type Delivery,
  deliveriesTo,
  type Endpoint,
  keyOf,
  presentDelivery,
  readEndpoint,
} from './webhook-records.ts';

const CALLS_BY_HAND: RateLimit = {
  name: 'webhooks sent by hand',
  allowance: 300,
  windowMs: HOUR_MS,
  refusal: msg(
    'error.limit.webhooksByHand',
    'You have sent many events by hand. Please try again later.',
  ),
};

export const listWebhookDeliveries = ownerOperation(
  'listWebhookDeliveries',
  ACCESS.account,
  'editDeveloperSettings',
  async ({ webhookId, state, ...paging }, { documents, actor: { ownerId } }) => {
    const endpoint = await readEndpoint(documents, { ownerId, webhookId });
    const page = await documents.query({
      from: deliveriesTo(keyOf(endpoint)),
      where: state ? [['state', '==', state]] : [],
      orderBy: ['time', 'desc'],
      ...paging,
    });
    return { ...page, items: page.items.map(presentDelivery) };
  },
);

export const getWebhookDelivery = ownerOperation(
  'getWebhookDelivery',
  ACCESS.account,
  'editDeveloperSettings',
  async (input, context) => {
    const [endpoint, delivery] = await readDelivery(input, context);
    const event = await readEvent(context.documents, endpoint, delivery);
    return { ...presentDelivery(delivery), event };
  },
);

export const resendWebhookDelivery = ownerOperation(
  'resendWebhookDelivery',
  forAuthors(ACCESS.account),
  'editDeveloperSettings',
  async (input, context) => sendNow(...(await readDelivery(input, context)), context),
);

export const sendTestWebhook = ownerOperation(
  'sendTestWebhook',
  forAuthors(ACCESS.account),
  'editDeveloperSettings',
  async ({ webhookId, type }, context) => {
    const key = { ownerId: context.actor.ownerId, webhookId };
    const endpoint = await readEndpoint(context.documents, key);
    const delivery: Delivery = {
      ...key,
      id: generateId(),
      type: type ?? endpoint.events[0] ?? 'entry.created',
      time: Date.now(),
      test: true,
      // It is never retried, so it has failed unless this attempt succeeds.
      state: 'failed',
      attempts: [],
      tries: 0,
    };
    return sendNow(endpoint, delivery, context);
  },
);

async function readDelivery(
  { webhookId, deliveryId }: { webhookId: string; deliveryId: string },
  { documents, actor: { ownerId } }: ActorContext,
): Promise<[Endpoint, Delivery]> {
  const endpoint = await readEndpoint(documents, { ownerId, webhookId });
  const delivery = await documents.get(deliveriesTo(keyOf(endpoint)), deliveryId);
  if (!delivery) throw new StorylensError('not-found', MESSAGES.missingDocument(deliveryId));
  return [endpoint, delivery];
}

/** A failure here never counts against the endpoint, because somebody is mending it. */
async function sendNow(
  endpoint: Endpoint,
  delivery: Delivery,
  context: ActorContext,
): Promise<WebhookDelivery> {
  const key = keyOf(endpoint);
  await context.limiter.spend(CALLS_BY_HAND, key.ownerId);
  const attempt = await attemptDelivery(endpoint, delivery, context);

  return context.documents.transact(async (transaction) => {
    const latest = await readEndpoint(transaction, key);
    const stored = await transaction.get(deliveriesTo(key), delivery.id);
    const tried = withAttempt(stored ?? delivery, attempt);
    transaction.set(deliveriesTo(key), tried);
    if (isAccepted(attempt)) noteSuccess(transaction, latest);
    return presentDelivery(tried);
  });
}
