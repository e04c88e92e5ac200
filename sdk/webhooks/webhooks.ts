import { call } from '../backend/call.ts';
import { callWithId } from '../backend/call-with-id.ts';
import { perBackend } from '../backend/per-backend.ts';
import type { Input } from '../contract/index.ts';
import type { Page } from '../model/documents/document.ts';
import type {
  DetailedDelivery,
  SavedWebhook,
  Webhook,
  WebhookDelivery,
} from '../model/webhooks/webhook.ts';
import type { WebhookEventType } from '../model/webhooks/webhook-event.ts';

/** The addresses that are told of an owner's events, and what was sent to them. */
export interface Webhooks {
  list(): Promise<{ items: Webhook[] }>;
  /** Without a `webhookId` it makes a new endpoint, and gives its secret this once. */
  save(webhook: Input<'saveWebhook'>): Promise<SavedWebhook>;
  /** While it is off it gets no new events, and those that wait are kept. */
  setDisabled(webhookId: string, disabled: boolean): Promise<Webhook>;
  delete(webhookId: string): Promise<void>;
  /** The old secret goes on working for a day, unless `overlapHours` says otherwise. */
  rotateSecret(
    webhookId: string,
    options?: Omit<Input<'rotateWebhookSecret'>, 'webhookId'>,
  ): Promise<{ secret: string }>;
  /** It waits for the endpoint's answer. */
  sendTest(webhookId: string, type?: WebhookEventType): Promise<WebhookDelivery>;
  listDeliveries(
    webhookId: string,
    options?: Omit<Input<'listWebhookDeliveries'>, 'webhookId'>,
  ): Promise<Page<WebhookDelivery>>;
  getDelivery(webhookId: string, deliveryId: string): Promise<DetailedDelivery>;
  /** It waits for the endpoint's answer. */
  resend(webhookId: string, deliveryId: string): Promise<WebhookDelivery>;
}

export const webhooksOf = perBackend(
  (backend): Webhooks => ({
    list: () => call(backend, 'listWebhooks', {}),
    save: (webhook) => callWithId(backend, 'saveWebhook', webhook),
    setDisabled: (webhookId, disabled) =>
      callWithId(backend, 'saveWebhook', { webhookId, disabled }),
    async delete(webhookId) {
      await call(backend, 'deleteWebhook', { webhookId });
    },
    rotateSecret: (webhookId, options) =>
      callWithId(backend, 'rotateWebhookSecret', { ...options, webhookId }),
    sendTest: (webhookId, type) => call(backend, 'sendTestWebhook', { webhookId, type }),
    listDeliveries: (webhookId, options) =>
      call(backend, 'listWebhookDeliveries', { ...options, webhookId }),
    getDelivery: (webhookId, deliveryId) =>
      call(backend, 'getWebhookDelivery', { webhookId, deliveryId }),
    resend: (webhookId, deliveryId) =>
      call(backend, 'resendWebhookDelivery', { webhookId, deliveryId }),
  }),
);
