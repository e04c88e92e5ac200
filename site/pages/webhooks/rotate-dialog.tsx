import { type ReactNode, useState } from 'react';
import { msg } from '../../../sdk/model/messages/message.ts';
import { Button } from '../../../widgets/ui/button.tsx';
import { Dialog } from '../../../widgets/ui/dialog.tsx';
import { Form } from '../../../widgets/ui/form.tsx';
import { SelectField } from '../../../widgets/ui/select-field.tsx';
import { useAction } from '../../../widgets/ui/use-action.ts';
import { useTranslate } from '../../../widgets/ui/use-translate.ts';
import { client } from '../../client.ts';
import { ErrorNotice } from '../../ui/error-notice.tsx';
import { SigningSecretDialog } from './signing-secret-dialog.tsx';
import { useWebhookRenewal } from './use-webhooks.ts';

/** By their hours. */
const OVERLAPS = [
  ['0', msg('site.webhooks.overlap.none', 'At once')],
  ['1', msg('site.webhooks.overlap.hour', 'In an hour')],
  ['24', msg('site.webhooks.overlap.day', 'In a day')],
  ['168', msg('site.webhooks.overlap.week', 'In a week')],
] as const;

interface RotateDialogProps {
  webhookId: string;
  onClose(): void;
}

export function RotateDialog({ webhookId, onClose }: RotateDialogProps): ReactNode {
  const t = useTranslate();
  const renew = useWebhookRenewal();
  const { busy, error, run } = useAction();
  const [hours, setHours] = useState('24');
  const [secret, setSecret] = useState<string>();

  async function rotate(saveId: string): Promise<void> {
    const options = { overlapHours: Number(hours), saveId };
    setSecret((await client.webhooks.rotateSecret(webhookId, options)).secret);
    await renew();
  }

  if (secret) return <SigningSecretDialog secret={secret} onClose={onClose} />;
  return (
    <Dialog heading={t('site.webhooks.rotateHeading', 'Replace the secret')} onClose={onClose}>
      <Form onSubmit={() => run(rotate)}>
        <p className="question">
          {t(
            'site.webhooks.rotateLead',
            'Events are signed with both secrets for a while, so that you can change your server without missing any.',
          )}
        </p>
        <SelectField
          label={t('site.webhooks.overlap', 'The old secret stops working')}
          value={hours}
          options={OVERLAPS.map(([value, label]): [string, string] => [value, t(label)])}
          onChange={setHours}
        />
        <ErrorNotice error={error} />
        <div className="actions">
          <Button onClick={onClose}>{t('ui.cancel', 'Cancel')}</Button>
          <Button look="primary" type="submit" aria-busy={busy}>
            {t('site.webhooks.rotate', 'Replace')}
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}
