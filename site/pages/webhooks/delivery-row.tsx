import '../reference/code-panels.css';
import { ChevronDown, RotateCw } from 'lucide';
import { type ReactNode, useState } from 'react';
import type { DeliveryAttempt, Webhook, WebhookDelivery } from 'storylens';
import { formatDateAndTime, formatRelativeTime } from '../../../sdk/model/time/dates.ts';
import { isAccepted } from '../../../sdk/model/webhooks/webhook.ts';
import { Button } from '../../../widgets/ui/button.tsx';
import { Icon } from '../../../widgets/ui/icon.tsx';
import { useAction } from '../../../widgets/ui/use-action.ts';
import { useTranslate } from '../../../widgets/ui/use-translate.ts';
import { client } from '../../client.ts';
import { queryOf, useOwnQuery } from '../../queries.ts';
import { Loading } from '../../shell/loading.tsx';
import { ErrorNotice } from '../../ui/error-notice.tsx';
import { JsonPanel } from '../reference/code-panels.tsx';
import { DeliveryBadge } from './badges.tsx';
import { OutcomeNotice } from './outcome-notice.tsx';
import { useWebhookRenewal } from './use-webhooks.ts';
import { outcomeText } from './webhook-texts.ts';

interface DeliveryProps {
  webhook: Webhook;
  delivery: WebhookDelivery;
}

export function DeliveryRow({ webhook, delivery }: DeliveryProps): ReactNode {
  const t = useTranslate();
  const [isOpen, setOpen] = useState(false);
  return (
    <li className="delivery">
      <button
        type="button"
        className="setting"
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        <DeliveryBadge delivery={delivery} />
        <span>
          <span>
            <code>{delivery.type}</code>{' '}
            {delivery.test && <span className="hint">{t('site.webhooks.isTest', '(test)')}</span>}
          </span>
          <Time of={delivery.time} />
        </span>
        <Icon of={ChevronDown} size={18} />
      </button>
      {isOpen && <DeliveryDetails webhook={webhook} delivery={delivery} />}
    </li>
  );
}

function DeliveryDetails({ webhook, delivery }: DeliveryProps): ReactNode {
  const t = useTranslate();
  const renew = useWebhookRenewal();
  const { busy, error, run } = useAction();
  const [sent, setSent] = useState<WebhookDelivery>();
  const { id, attempts, dueAt } = delivery;
  // not-a-message: a header's name.
  const idHeader = `webhook-id: ${id}`;
  const details = useOwnQuery({
    ...queryOf(client.webhooks.getDelivery, webhook.id, id),
    gcTime: 0,
  });

  async function resend(): Promise<void> {
    setSent(undefined);
    setSent(await client.webhooks.resend(webhook.id, id));
    await renew();
  }

  return (
    <div className="delivery-details">
      <ol className="attempts">
        {attempts.toReversed().map((attempt) => (
          <Attempt key={attempt.time} attempt={attempt} />
        ))}
      </ol>
      {dueAt !== undefined && !webhook.off && (
        <p className="hint">
          {t('site.webhooks.next', 'Next attempt: {time}', { time: formatDateAndTime(t, dueAt) })}
        </p>
      )}
      <ErrorNotice error={details.error} onRetry={details.refetch} />
      {details.isPending && <Loading />}
      {details.data && (
        <JsonPanel title={t('site.webhooks.body', 'Body')} value={details.data.event} />
      )}
      <ErrorNotice error={error} />
      <OutcomeNotice delivery={sent} />
      <footer>
        <code className="hint" dir="ltr">
          {idHeader}
        </code>
        <Button icon={RotateCw} aria-busy={busy} onClick={() => run(resend)}>
          {t('site.webhooks.resend', 'Send again')}
        </Button>
      </footer>
    </div>
  );
}

function Attempt({ attempt }: { attempt: DeliveryAttempt }): ReactNode {
  const t = useTranslate();
  return (
    <li data-accepted={isAccepted(attempt)}>
      <span>{t(outcomeText(attempt))}</span>
      <span className="hint">
        {t('site.webhooks.duration', '{count, number} ms', { count: attempt.durationMs })}
      </span>
      <Time of={attempt.time} />
    </li>
  );
}

function Time({ of: time }: { of: number }): ReactNode {
  const t = useTranslate();
  return (
    <time className="hint" dateTime={new Date(time).toISOString()}>
      {formatRelativeTime(time, Date.now(), { locale: t.locale })}
    </time>
  );
}
