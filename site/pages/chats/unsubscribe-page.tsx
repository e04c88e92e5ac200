import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import type { StorylensError } from '../../../sdk/model/errors/error.ts';
import { Button } from '../../../widgets/ui/button.tsx';
import { Notice } from '../../../widgets/ui/notice.tsx';
import { useTranslate } from '../../../widgets/ui/use-translate.ts';
import { client } from '../../client.ts';
import { Card } from '../../ui/card.tsx';

/** It waits for a press, because mail scanners open every link. */
export function Page(): ReactNode {
  const t = useTranslate();
  const token = useSearchParams()[0].get('token') || 'missing';
  const change = useMutation<boolean, StorylensError, boolean>({
    mutationFn: (wanted) => client.notifications.setMailWanted(token, wanted).then(() => wanted),
  });
  const isStopped = change.data === false;

  return (
    <Card
      heading={t('site.unsubscribe.title', 'Emails about chats, reminders and invitations')}
      lead={t(
        'site.unsubscribe.lead',
        'Codes that you ask for, and news of prizes that you win, arrive either way.',
      )}
    >
      {change.error && <Notice tone="problem">{t(change.error.reason)}</Notice>}
      {change.isSuccess && (
        <Notice tone="success">
          {isStopped
            ? t('site.unsubscribe.stopped', 'You are unsubscribed.')
            : t('site.unsubscribe.resumed', 'You will get them again.')}
        </Notice>
      )}
      <Button
        look={isStopped ? undefined : 'primary'}
        aria-busy={change.isPending}
        onClick={() => change.mutate(isStopped)}
      >
        {isStopped
          ? t('site.unsubscribe.resume', 'Send them again')
          : t('site.unsubscribe.stop', 'Unsubscribe')}
      </Button>
    </Card>
  );
}
