import type { ReactNode } from 'react';
import type { Webhook, WebhookDelivery } from 'storylens';
import { type Message, msg } from '../../../sdk/model/messages/message.ts';
import { useTranslate } from '../../../widgets/ui/use-translate.ts';

const BADGES = {
  on: msg('site.webhooks.badge.on', 'On'),
  failing: msg('site.webhooks.badge.failing', 'Failing'),
  off: msg('site.webhooks.badge.off', 'Off'),
  delivered: msg('site.webhooks.badge.delivered', 'Delivered'),
  pending: msg('site.webhooks.badge.pending', 'Pending'),
  failed: msg('site.webhooks.badge.failed', 'Failed'),
} satisfies Record<string, Message>;

function Badge({ state }: { state: keyof typeof BADGES }): ReactNode {
  const t = useTranslate();
  return (
    <b className="webhook-badge" data-state={state}>
      {t(BADGES[state])}
    </b>
  );
}

export function EndpointBadge({ webhook }: { webhook: Webhook }): ReactNode {
  if (webhook.off) return <Badge state="off" />;
  return <Badge state={webhook.failingSince ? 'failing' : 'on'} />;
}

export function DeliveryBadge({ delivery }: { delivery: WebhookDelivery }): ReactNode {
  return <Badge state={delivery.state} />;
}
