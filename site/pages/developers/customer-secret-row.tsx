import { type ReactNode, useState } from 'react';
import type { CustomerSecretInfo } from 'storylens';
import { formatDate } from '../../../sdk/model/time/dates.ts';
import { Button } from '../../../widgets/ui/button.tsx';
import { ConfirmDialog } from '../../../widgets/ui/confirm-dialog.tsx';
import { useTranslate } from '../../../widgets/ui/use-translate.ts';

interface SecretRowProps {
  secret: CustomerSecretInfo;
  /** Absent for an owner who may make no new one. */
  onReplace?(): Promise<unknown>;
  onDelete(): Promise<unknown>;
}

export function CustomerSecretRow({ secret, onReplace, onDelete }: SecretRowProps): ReactNode {
  const t = useTranslate();
  const [question, setQuestion] = useState<'replace' | 'delete'>();
  const close = (): void => setQuestion(undefined);
  const replace = t('site.customers.replace', 'Replace');
  const turnOff = t('site.customers.turnOff', 'Turn off');
  const date = formatDate(secret.create, { locale: t.locale });

  return (
    <div className="customer-secret">
      <div>
        <strong>{t('site.customers.secret', 'Customer secret')}</strong>
        <span className="hint">
          <code dir="ltr">{`…${secret.ending}`}</code>
          {t('site.customers.madeOn', 'Made {date}', { date })}
        </span>
      </div>
      {onReplace && <Button onClick={() => setQuestion('replace')}>{replace}</Button>}
      <Button look="quiet" onClick={() => setQuestion('delete')}>
        {turnOff}
      </Button>

      {question === 'replace' && onReplace && (
        <ConfirmDialog
          heading={t('site.customers.replaceQuestion', 'Replace the secret?')}
          action={replace}
          onConfirm={onReplace}
          onClose={close}
        >
          {t(
            'site.customers.replaceEffect',
            'Every customer is signed out at once, and is a guest until your server signs with the new secret. Their entries, chats and reminders stay.',
          )}
        </ConfirmDialog>
      )}
      {question === 'delete' && (
        <ConfirmDialog
          heading={t('site.customers.turnOffQuestion', 'Turn off signed-in customers?')}
          action={turnOff}
          onConfirm={onDelete}
          onClose={close}
        >
          {t(
            'site.customers.turnOffEffect',
            'The secret is deleted, and every customer is a guest from now on. They find their entries, chats and reminders again if you make a new one.',
          )}
        </ConfirmDialog>
      )}
    </div>
  );
}
