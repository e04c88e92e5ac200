import { allowedReceiver } from '../../support/webhook-receiver.ts';
import { once } from './once.ts';
import { ACCOUNT, none } from './outcomes.ts';

const ENDPOINT_OWNER = '401 403 404 200 403 403 403 404';

/** One for each server, because the files that use these rows can share a process. */
const receivers = new WeakMap<object, Promise<{ url: string }>>();

const oneWebhook = once(async ({ server, asOwner }) => {
  if (!receivers.has(server)) receivers.set(server, allowedReceiver(server));
  const { url } = await receivers.get(server);
  const endpoint = { url, events: ['poll.answered'], disabled: true };
  // A brand serves in many rows, and may have only so many.
  const [known] = (await asOwner('listWebhooks', {})).result.items;
  return { webhookId: known?.id ?? (await asOwner('saveWebhook', endpoint)).result.id };
});

const oneDelivery = once(async (world) => {
  const input = await oneWebhook(world);
  return { ...input, deliveryId: (await world.asOwner('sendTestWebhook', input)).result.id };
});

export const operations = {
  listWebhooks: [ACCOUNT, none],
  saveWebhook: [ENDPOINT_OWNER, oneWebhook],
  deleteWebhook: [ENDPOINT_OWNER, oneWebhook],
  rotateWebhookSecret: [ENDPOINT_OWNER, oneWebhook],
  sendTestWebhook: [ENDPOINT_OWNER, oneWebhook],
  listWebhookDeliveries: [ENDPOINT_OWNER, oneWebhook],
  getWebhookDelivery: [ENDPOINT_OWNER, oneDelivery],
  resendWebhookDelivery: [ENDPOINT_OWNER, oneDelivery],
};

export const live = {};
