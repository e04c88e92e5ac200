import type { CallOutcome } from '../../sdk/model/webhooks/webhook.ts';

export interface WebhookCall {
  url: string;
  headers: Record<string, string>;
  body: string;
  /** The operator has allowed its origin, so it need be neither public nor HTTPS. */
  isTrusted: boolean;
}

export interface WebhookSender {
  /** Follows no redirect and reads no body. It rejects only when `signal` aborts. */
  post(call: WebhookCall, signal?: AbortSignal): Promise<CallOutcome>;
}
