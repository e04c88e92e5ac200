import type { ValidInput } from '../../sdk/contract/index.ts';
import { ACCESS } from '../../sdk/model/accounts/audience.ts';
import { invalidField, StorylensError } from '../../sdk/model/errors/error.ts';
import { msg } from '../../sdk/model/messages/message.ts';
import { HOUR_MS } from '../../sdk/model/time/durations.ts';
import { WEBHOOK_LIMITS } from '../../sdk/model/webhooks/webhook.ts';
import { webhookAddressProblem } from '../../sdk/model/webhooks/webhook-address.ts';
import { WEBHOOK_EVENT_TYPES } from '../../sdk/model/webhooks/webhook-event.ts';
import { forAuthors } from '../accounts/actor.ts';
import { doneBy } from '../events/done-by.ts';
import { emit } from '../events/emit.ts';
import { enqueue } from '../jobs/job.ts';
import { type ActorContext, ownerOperation } from '../operations/operation.ts';
import { idOfNew, nextRevision } from '../operations/saving.ts';
import type { DocumentReader } from '../ports/documents.ts';
import { deliveryJob } from './delivery-job.ts';
import { forgetListening } from './listening.ts';
import { generateSigningSecret } from './signing.ts';
import { removeEndpoint } from './webhook-belongings.ts';
import {
  type Endpoint,
  endpointsOf,
  keyOf,
  presentEndpoint,
  readEndpoint,
  readEndpoints,
  secretsInOverlap,
} from './webhook-records.ts';

type Changes = ValidInput<'saveWebhook'>;

/** Each adds a signature to every call. */
const FORMER_SECRETS_KEPT = 4;

export const saveWebhook = ownerOperation(
  'saveWebhook',
  forAuthors(ACCESS.account),
  'editDeveloperSettings',
  (input, context) =>
    context.documents.transact(async (transaction) => {
      const { ownerId } = context.actor;
      const { webhookId, saveId } = input;
      const known = webhookId
        ? await readEndpoint(transaction, { ownerId, webhookId })
        : await draftEndpoint(transaction, saveId, context);
      const revised = nextRevision(known.revision ? known : undefined, input, {
        isNew: !webhookId,
      });
      const endpoint = { ...changed(known, input, context), ...revised };

      transaction.set(endpointsOf(ownerId), endpoint);
      forgetListening(transaction, ownerId);
      const type = webhookId ? 'webhook.changed' : 'webhook.created';
      emit(transaction, { type, ...doneBy(context.actor), webhookId: endpoint.id });
      if (known.off && !endpoint.off) enqueue(transaction, deliveryJob, keyOf(endpoint));
      const isMaker = !webhookId && endpoint.secretSaveId === saveId;
      return { ...presentEndpoint(endpoint), secret: isMaker ? endpoint.secret : undefined };
    }),
);

/** A blank endpoint, or the one that an earlier try of this save made. */
async function draftEndpoint(
  reader: DocumentReader,
  saveId: string | undefined,
  { actor: { ownerId, personId = '' }, host }: ActorContext,
): Promise<Endpoint> {
  // With the person, so that no other admin can have the secret shown by repeating the save.
  const id = idOfNew(saveId, 'webhook', ownerId, personId);
  const endpoints = await readEndpoints(reader, ownerId);
  const earlier = endpoints.find((endpoint) => endpoint.id === id);
  if (earlier) return earlier;

  if (endpoints.length >= WEBHOOK_LIMITS.perOwner) {
    throw new StorylensError(
      'resource-exhausted',
      msg('error.webhook.tooMany', 'You can have {most} endpoints. Delete one to add another.', {
        most: WEBHOOK_LIMITS.perOwner,
      }),
    );
  }
  const secrets = { secret: generateSigningSecret(), secretSaveId: saveId, formerSecrets: [] };
  return { ...secrets, id, ownerId, host, url: '', events: [], madeBy: [], create: Date.now() };
}

function changed(known: Endpoint, changes: Changes, context: ActorContext): Endpoint {
  const { url = known.url, events = known.events, disabled } = changes;
  const endpoint = {
    ...known,
    host: context.host,
    events: WEBHOOK_EVENT_TYPES.filter((type) => events.includes(type)),
  };
  if (!url || url !== known.url) {
    const problem = webhookAddressProblem(url, context.policy.webhookOrigins);
    if (problem) throw invalidField('url', problem);
    endpoint.url = new URL(url).href;
    endpoint.madeBy = withActor(known, context);
    endpoint.failingSince = undefined;
  }
  if (events.length === 0) {
    throw invalidField('events', msg('error.webhook.noEvents', 'Choose at least one event.'));
  }

  if (disabled) return { ...endpoint, off: known.off ?? 'by-admin' };
  const isSwitchedOn = disabled === false && known.off;
  return isSwitchedOn ? { ...endpoint, off: undefined, failingSince: undefined } : endpoint;
}

function withActor({ madeBy }: Endpoint, { actor: { personId } }: ActorContext): string[] {
  return personId && !madeBy.includes(personId) ? [...madeBy, personId] : madeBy;
}

export const listWebhooks = ownerOperation(
  'listWebhooks',
  ACCESS.account,
  'editDeveloperSettings',
  async (_input, { documents, actor }) => ({
    items: (await readEndpoints(documents, actor.ownerId)).map(presentEndpoint),
  }),
);

export const deleteWebhook = ownerOperation(
  'deleteWebhook',
  ACCESS.account,
  'editDeveloperSettings',
  ({ webhookId }, { documents, actor }) =>
    documents.transact(async (transaction) => {
      const endpoint = await readEndpoint(transaction, { ownerId: actor.ownerId, webhookId });
      removeEndpoint(transaction, keyOf(endpoint));
      emit(transaction, { type: 'webhook.deleted', ...doneBy(actor), webhookId });
      return {};
    }),
);

export const rotateWebhookSecret = ownerOperation(
  'rotateWebhookSecret',
  forAuthors(ACCESS.account),
  'editDeveloperSettings',
  ({ webhookId, overlapHours, saveId }, context) =>
    context.documents.transact(async (transaction) => {
      const { ownerId, personId = '' } = context.actor;
      const endpoint = await readEndpoint(transaction, { ownerId, webhookId });
      const secretSaveId = idOfNew(saveId, 'webhook secret', personId);
      if (endpoint.secretSaveId === secretSaveId) return { secret: endpoint.secret };

      const until = Date.now() + overlapHours * HOUR_MS;
      const formerSecrets = [...secretsInOverlap(endpoint), { secret: endpoint.secret, until }]
        .map((former) => ({ ...former, until: Math.min(former.until, until) }))
        .slice(-FORMER_SECRETS_KEPT);
      const secret = generateSigningSecret();
      transaction.set(endpointsOf(ownerId), {
        ...endpoint,
        secret,
        secretSaveId,
        formerSecrets: overlapHours > 0 ? formerSecrets : [],
        madeBy: withActor(endpoint, context),
      });
      emit(transaction, { type: 'webhook.secretReplaced', ...doneBy(context.actor), webhookId });
      return { secret };
    }),
);
