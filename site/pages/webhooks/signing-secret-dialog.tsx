import type { ReactNode } from 'react';
import { useTranslate } from '../../../widgets/ui/use-translate.ts';
import { SecretDialog } from '../../ui/secret-dialog.tsx';

export function SigningSecretDialog(props: { secret: string; onClose(): void }): ReactNode {
  const t = useTranslate();
  return (
    <SecretDialog
      {...props}
      heading={t('site.webhooks.keepSecret', 'Keep this on your server')}
      label={t('site.webhooks.secret', 'Signing secret')}
      hint={t('site.webhooks.secretUse', 'Your server checks with it that an event is from us.')}
    />
  );
}
