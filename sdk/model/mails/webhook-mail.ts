import { pathForBrand } from '../brands/brand-paths.ts';
import type { Translate } from '../messages/translate.ts';
import { WEBHOOK_LIMITS, type Webhook, webhookPath } from '../webhooks/webhook.ts';
import type { Mail } from './mail.ts';

interface SwitchedOff {
  webhook: Pick<Webhook, 'id' | 'url' | 'off'>;
  /** Absent for an account's own endpoint. */
  brandId?: string;
  host: string;
}

export function webhookOffMail(t: Translate, { webhook, brandId, host }: SwitchedOff): Mail {
  // The rest of an address may hold a secret.
  const site = new URL(webhook.url).host;
  const why =
    webhook.off === 'gone'
      ? t('mail.webhookOff.gone', 'Your endpoint at {site} answered that it is gone for good.', {
          site,
        })
      : t('mail.webhookOff.failing', 'Your endpoint at {site} has failed for {days} days.', {
          site,
          days: WEBHOOK_LIMITS.failingDays,
        });
  return {
    host,
    subject: t('mail.webhookOff.subject', 'Webhooks to {site} are switched off', { site }),
    heading: t('mail.webhookOff.heading', 'An endpoint is switched off'),
    body: [
      why,
      t('mail.webhookOff.effect', 'It gets no new events until you switch it on again.'),
      {
        kind: 'button',
        lead: t('mail.webhookOff.lead', 'Its log says what went wrong:'),
        label: t('mail.webhookOff.open', 'Open the endpoint'),
        url: host + pathForBrand(webhookPath(webhook.id), brandId),
      },
    ],
  };
}
