import { WEBHOOK_EVENT_TYPES } from '../../sdk/model/webhooks/webhook-event.ts';
import { callOperation } from '../operations/call-operation.ts';
import type { Services } from '../ports/services.ts';
import { readEndpoints } from '../webhooks/webhook-records.ts';
import { SAMPLE_OWNER } from './sample-catalogue.ts';
import { asUser } from './sample-owner.ts';

/** Where the partner's site takes events. It only accepts them, and the log shows each. */
export const PARTNER_WEBHOOK_PATH = '/storylens-events';

export function addSampleWebhook(
  services: Services,
  host: string,
  partnerUrl: string,
): Promise<unknown> {
  const endpoint = { url: partnerUrl + PARTNER_WEBHOOK_PATH, events: WEBHOOK_EVENT_TYPES };
  return asUser(SAMPLE_OWNER.id, services, host, (context) =>
    callOperation('saveWebhook', endpoint, context),
  );
}

/** The demo may be started on another port than the last time. */
export async function followPartnerSite(
  services: Services,
  host: string,
  partnerUrl: string,
): Promise<void> {
  const url = partnerUrl + PARTNER_WEBHOOK_PATH;
  for (const { id, url: known } of await readEndpoints(services.documents, SAMPLE_OWNER.id)) {
    const { hostname, pathname } = new URL(known);
    if (known === url || hostname !== 'localhost' || pathname !== PARTNER_WEBHOOK_PATH) continue;
    await asUser(SAMPLE_OWNER.id, services, host, (context) =>
      callOperation('saveWebhook', { webhookId: id, url }, context),
    );
  }
}
