import { z } from 'zod';
import type { Page } from '../model/documents/document.ts';
import { msg } from '../model/messages/message.ts';
import {
  DELIVERY_STATES,
  type DetailedDelivery,
  type SavedWebhook,
  WEBHOOK_LIMITS,
  type Webhook,
  type WebhookDelivery,
} from '../model/webhooks/webhook.ts';
import { WEBHOOK_EVENT_TYPES } from '../model/webhooks/webhook-event.ts';
import { id, paging } from './fields.ts';
import { type Empty, takes } from './operation.ts';
import { because } from './reasons.ts';
import { creates, edits } from './saving.ts';

const eventType = z.enum(WEBHOOK_EVENT_TYPES);

const oneWebhook = z.strictObject({
  /** The endpoint's id. */
  webhookId: id,
});

const oneDelivery = oneWebhook.extend({
  /** The delivery's id, which is its event's. */
  deliveryId: id,
});

/**
 * Webhooks. An endpoint is an address on your server that is told of what happens, in calls that
 * are signed as Standard Webhooks specifies.
 */
export const webhookOperations = {
  /**
   * Create or change an endpoint. With `webhookId`, it changes the fields given. Only a new
   * endpoint comes with its secret.
   * @throws resource-exhausted The owner has as many endpoints as they may.
   */
  saveWebhook: edits(
    z.strictObject({
      /** The endpoint to change. Leave it out to create one. */
      webhookId: id.optional(),
      /**
       * Where to post events: an HTTPS address with a public domain name. A new endpoint needs it.
       * @example "https://shop.example.com/storylens"
       */
      url: z.string().trim().max(WEBHOOK_LIMITS.urlLength).optional(),
      /**
       * The types of event to send. A new endpoint needs them.
       * @example ["prize.won", "subscriber.added"]
       */
      events: z
        .array(eventType)
        .min(1, because(msg('error.webhook.noEvents', 'Choose at least one event.')))
        .optional(),
      /** Switches it off, or with `false` on again. */
      disabled: z.boolean().optional(),
    }),
  ).returns<SavedWebhook>(),

  /** List endpoints. Gives all of the owner's, with the oldest first, and without their secrets. */
  listWebhooks: takes(z.strictObject({})).returns<{
    /** The endpoints. */
    items: Webhook[];
  }>(),

  /** Delete an endpoint. Its log goes with it, and what was still to be sent is not. */
  deleteWebhook: takes(oneWebhook).returns<Empty>(),

  /**
   * Replace an endpoint's secret. During the overlap, each call is signed with the old secret and
   * with the new one.
   */
  rotateWebhookSecret: creates(
    oneWebhook.extend({
      /** For how many hours the old secret goes on working. With 0, it ends at once. */
      overlapHours: z.int().min(0).max(168).default(24),
    }),
  ).returns<{
    /** The new secret, which is not shown again. */
    secret: string;
  }>(),

  /**
   * Send a test event. Calls the endpoint once with made-up data that is marked as a test, also
   * while it is off, and says how it answered.
   */
  sendTestWebhook: takes(
    oneWebhook.extend({
      /** The event's type. By default, it is the first that the endpoint gets. */
      type: eventType.optional(),
    }),
  ).returns<WebhookDelivery>(),

  /** List an endpoint's deliveries. Gives those of the last 30 days, with the newest first. */
  listWebhookDeliveries: takes(
    oneWebhook.extend({
      /** Only the deliveries in this state. */
      state: z.enum(DELIVERY_STATES).optional(),
      ...paging,
    }),
  ).returns<Page<WebhookDelivery>>(),

  /** Get a delivery. Gives its attempts, and its body. */
  getWebhookDelivery: takes(oneDelivery).returns<DetailedDelivery>(),

  /** Send a delivery again. Calls the endpoint once with the same id, and says how it answered. */
  resendWebhookDelivery: takes(oneDelivery).returns<WebhookDelivery>(),
};
