import type { Revised } from '../documents/revision.ts';
import type { WebhookEvent, WebhookEventType } from './webhook-event.ts';

export const WEBHOOK_LIMITS = {
  perOwner: 8,
  urlLength: 2000,
  /** How long an endpoint has to answer. */
  answerSeconds: 10,
  /** How long an endpoint may fail before it is switched off. */
  failingDays: 3,
  /** How long a delivery stays in the log. */
  logDays: 30,
} as const;

export const WEBHOOKS_PATH = '/developers/webhooks';

export function webhookPath(webhookId: string): string {
  return `${WEBHOOKS_PATH}/${webhookId}`;
}

/** An endpoint: an address that is told of an owner's events. */
export interface Webhook extends Revised {
  /**
   * The endpoint's id.
   * @format id
   */
  id: string;
  /**
   * Where its events are posted.
   * @example "https://shop.example.com/storylens"
   */
  url: string;
  /** The types of event that it gets. */
  events: WebhookEventType[];
  /** When it was made, in milliseconds since 1970. */
  create: number;
  /**
   * Why it gets nothing, if that is so: an admin switched it off, it kept failing, or it answered
   * 410 Gone.
   */
  off?: 'by-admin' | 'failing' | 'gone';
  /** Since when every attempt has failed, in milliseconds since 1970. */
  failingSince?: number;
  /** Until when events are signed with an earlier secret too, in milliseconds since 1970. */
  overlapUntil?: number;
}

export interface SavedWebhook extends Webhook {
  /** What its events are signed with. Only the save that makes an endpoint gives it. */
  secret?: string;
}

export const DELIVERY_STATES = ['pending', 'delivered', 'failed'] as const;

export type DeliveryState = (typeof DELIVERY_STATES)[number];

export type CallFailure = 'not-allowed' | 'unresolved' | 'unreachable' | 'certificate' | 'timeout';

/** What came of calling an endpoint. Nothing else of its reply is read. */
export interface CallOutcome {
  /**
   * The HTTP status that it answered with.
   * @example 200
   */
  status?: number;
  /** Why there was no answer. */
  failure?: CallFailure;
}

export interface DeliveryAttempt extends CallOutcome {
  /** When it began, in milliseconds since 1970. */
  time: number;
  /** How long it took, in milliseconds. */
  durationMs: number;
}

export function isAccepted({ status = 0 }: CallOutcome): boolean {
  return status >= 200 && status < 300;
}

/** One event on its way to one endpoint. */
export interface WebhookDelivery {
  /**
   * The event's id, which every attempt carries in the header `webhook-id`.
   * @format id
   */
  id: string;
  /** The event's type. */
  type: WebhookEventType;
  /** When the event happened, in milliseconds since 1970. */
  time: number;
  /** It is `pending` until an attempt is answered with a 2xx status, or the last has failed. */
  state: DeliveryState;
  /** Its latest attempts, with the oldest first. */
  attempts: DeliveryAttempt[];
  /** From when it is tried next, in milliseconds since 1970. */
  dueAt?: number;
  /** Present for a test event. */
  test?: true;
}

export interface DetailedDelivery extends WebhookDelivery {
  /** The body, as it would be sent now. */
  event: WebhookEvent;
}
