import type { DocumentStore } from '../ports/documents.ts';
import type { Services } from '../ports/services.ts';
import type { Settings } from '../settings.ts';
import { createWebhookSender } from './http-webhook-sender.ts';
import { createSmtpSender } from './smtp-sender.ts';
import { createTwilioSender } from './twilio-sender.ts';
import { createWebPushSender } from './web-push-sender.ts';

/** Mail, text messages, push and webhooks go the same ways on every back end. */
export function deliveryServices(
  settings: Settings,
  documents: DocumentStore,
): Pick<Services, 'messenger' | 'push' | 'webhooks'> {
  return {
    messenger: {
      email: settings.smtp && createSmtpSender(settings.smtp),
      phone: settings.twilio && createTwilioSender(settings.twilio),
    },
    push: createWebPushSender(documents, settings.pushServices),
    webhooks: createWebhookSender(),
  };
}
