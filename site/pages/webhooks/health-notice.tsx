import type { ReactNode } from 'react';
import type { Webhook } from 'storylens';
import { formatDateAndTime } from '../../../sdk/model/time/dates.ts';
import { Button } from '../../../widgets/ui/button.tsx';
import { Notice } from '../../../widgets/ui/notice.tsx';
import { useAction } from '../../../widgets/ui/use-action.ts';
import { useTranslate } from '../../../widgets/ui/use-translate.ts';
import { client } from '../../client.ts';
import { ErrorNotice } from '../../ui/error-notice.tsx';
import { useWebhookRenewal } from './use-webhooks.ts';

export function HealthNotice({ webhook }: { webhook: Webhook }): ReactNode {
  const t = useTranslate();
  const renew = useWebhookRenewal();
  const { busy, error, run } = useAction();
  const { id: webhookId, off, failingSince } = webhook;

  async function switchOn(): Promise<void> {
    await client.webhooks.setDisabled(webhookId, false);
    await renew();
  }

  if (off) {
    const action = (
      <Button look="quiet" aria-busy={busy} onClick={() => run(switchOn)}>
        {t('site.webhooks.switchOn', 'Switch on')}
      </Button>
    );
    return (
      <>
        <Notice tone={off === 'by-admin' ? 'info' : 'problem'} action={action}>
          {t(
            'site.webhooks.off',
            {
              select: 'off',
              failing: 'It failed for three days, so it is off and gets no new events.',
              gone: 'It answered that it is gone, so it is off and gets no new events.',
              other: 'It is off, and gets no new events.',
            },
            { off },
          )}
        </Notice>
        <ErrorNotice error={error} />
      </>
    );
  }
  if (!failingSince) return null;
  return (
    <Notice tone="warning">
      {t(
        'site.webhooks.failing',
        'Every attempt has failed since {time}. After three days, it will be switched off.',
        { time: formatDateAndTime(t, failingSince) },
      )}
    </Notice>
  );
}
