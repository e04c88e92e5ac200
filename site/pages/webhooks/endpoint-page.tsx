import '../developers/developers.css';
import './webhooks.css';
import { FileQuestion } from 'lucide';
import type { ReactNode } from 'react';
import { Link, useParams } from 'react-router';
import type { Webhook } from 'storylens';
import { WEBHOOKS_PATH } from '../../../sdk/model/webhooks/webhook.ts';
import { useTranslate } from '../../../widgets/ui/use-translate.ts';
import { Loading } from '../../shell/loading.tsx';
import { BackLink } from '../../ui/back-link.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { ErrorNotice } from '../../ui/error-notice.tsx';
import { useTitle } from '../../ui/use-title.ts';
import { EndpointBadge } from './badges.tsx';
import { DeliveryLog } from './delivery-log.tsx';
import { EndpointSettings } from './endpoint-settings.tsx';
import { HealthNotice } from './health-notice.tsx';
import { TestEvent } from './test-event.tsx';
import { useWebhooks } from './use-webhooks.ts';
import { MISSING_ENDPOINT } from './webhook-texts.ts';

export function Page(): ReactNode {
  const t = useTranslate();
  const title = t('site.webhooks.title', 'Webhooks');
  useTitle(title);
  const webhookId = useParams()['*'];
  const list = useWebhooks();
  const webhook = list.data?.items.find(({ id }) => id === webhookId);

  if (webhook) return <Endpoint key={webhook.id} webhook={webhook} />;
  if (list.error) return <ErrorNotice error={list.error} onRetry={list.refetch} />;
  if (!list.data) return <Loading />;
  const back = (
    <Link className="button primary" to={WEBHOOKS_PATH}>
      {title}
    </Link>
  );
  return (
    <EmptyState icon={FileQuestion} heading={t(MISSING_ENDPOINT.heading)} action={back}>
      {t(MISSING_ENDPOINT.advice)}
    </EmptyState>
  );
}

function Endpoint({ webhook }: { webhook: Webhook }): ReactNode {
  const t = useTranslate();
  return (
    <div className="developers endpoint">
      <BackLink to={WEBHOOKS_PATH}>{t('site.webhooks.title', 'Webhooks')}</BackLink>
      <div className="stack">
        <div className="page-heading">
          <div className="endpoint-name">
            <h1>
              <bdi>{webhook.url}</bdi>
            </h1>
            <EndpointBadge webhook={webhook} />
          </div>
          <TestEvent webhook={webhook} />
        </div>
        <HealthNotice webhook={webhook} />
        <div className="endpoint-columns">
          <EndpointSettings webhook={webhook} />
          <DeliveryLog webhook={webhook} />
        </div>
      </div>
    </div>
  );
}
