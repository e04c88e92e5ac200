import { Power, Trash2 } from 'lucide';
import { type ReactNode, useState } from 'react';
import { Link, useNavigate } from 'react-router';
import type { Webhook } from 'storylens';
import { referencePath } from '../../../sdk/model/reference/reference-paths.ts';
import { formatDateAndTime } from '../../../sdk/model/time/dates.ts';
import { WEBHOOKS_PATH } from '../../../sdk/model/webhooks/webhook.ts';
import { Button } from '../../../widgets/ui/button.tsx';
import { ConfirmDialog } from '../../../widgets/ui/confirm-dialog.tsx';
import { useTranslate } from '../../../widgets/ui/use-translate.ts';
import { client } from '../../client.ts';
import { isMissing } from '../../ui/is-missing.ts';
import { EndpointDialog } from './endpoint-dialog.tsx';
import { RotateDialog } from './rotate-dialog.tsx';
import { useWebhookRenewal } from './use-webhooks.ts';

type Task = 'change' | 'rotate' | 'switchOff' | 'delete';

export function EndpointSettings({ webhook }: { webhook: Webhook }): ReactNode {
  const t = useTranslate();
  const [task, setTask] = useState<Task>();
  const { events, overlapUntil, off } = webhook;

  return (
    <div className="rows endpoint-settings">
      <section>
        <header>
          <h2>{t('site.webhooks.settings', 'Address and events')}</h2>
          <Button look="quiet" onClick={() => setTask('change')}>
            {t('site.webhooks.changeAction', 'Change')}
          </Button>
        </header>
        <ul className="event-chips">
          {events.map((type) => (
            <li key={type}>
              <Link to={referencePath(type)}>
                <code>{type}</code>
              </Link>
            </li>
          ))}
        </ul>
      </section>
      <section>
        <header>
          <h2>{t('site.webhooks.secret', 'Signing secret')}</h2>
          <Button look="quiet" onClick={() => setTask('rotate')}>
            {t('site.webhooks.rotate', 'Replace')}
          </Button>
        </header>
        <p className="hint">
          {overlapUntil
            ? t('site.webhooks.overlapUntil', 'The old one works too, until {time}.', {
                time: formatDateAndTime(t, overlapUntil),
              })
            : t('site.webhooks.secretHidden', 'It was shown once, when it was made.')}
        </p>
      </section>
      <footer>
        {!off && (
          <Button look="quiet" icon={Power} onClick={() => setTask('switchOff')}>
            {t('site.webhooks.switchOff', 'Switch off')}
          </Button>
        )}
        <Button look="quiet" icon={Trash2} onClick={() => setTask('delete')}>
          {t('site.delete', 'Delete')}
        </Button>
      </footer>
      {task && <TaskDialog task={task} webhook={webhook} onClose={() => setTask(undefined)} />}
    </div>
  );
}

interface TaskDialogProps {
  task: Task;
  webhook: Webhook;
  onClose(): void;
}

function TaskDialog({ task, webhook, onClose }: TaskDialogProps): ReactNode {
  const t = useTranslate();
  const navigate = useNavigate();
  const renew = useWebhookRenewal();
  const webhookId = webhook.id;

  async function switchOff(): Promise<void> {
    await client.webhooks.setDisabled(webhookId, true);
    await renew();
  }

  async function remove(): Promise<void> {
    await client.webhooks.delete(webhookId).catch((error) => {
      // A try whose reply was lost has done it already.
      if (!isMissing(error)) throw error;
    });
    await navigate(WEBHOOKS_PATH, { replace: true });
    await renew();
  }

  switch (task) {
    case 'change':
      return <EndpointDialog webhook={webhook} onSaved={renew} onClose={onClose} />;
    case 'rotate':
      return <RotateDialog webhookId={webhookId} onClose={onClose} />;
    case 'switchOff':
      return (
        <ConfirmDialog
          heading={t('site.webhooks.switchOffQuestion', 'Switch this endpoint off?')}
          action={t('site.webhooks.switchOff', 'Switch off')}
          onConfirm={switchOff}
          onClose={onClose}
        >
          {t('site.webhooks.switchOffEffect', 'What happens while it is off is never sent to it.')}
        </ConfirmDialog>
      );
    case 'delete':
      return (
        <ConfirmDialog
          heading={t('site.webhooks.deleteQuestion', 'Delete this endpoint?')}
          action={t('site.delete', 'Delete')}
          onConfirm={remove}
          onClose={onClose}
        >
          {t(
            'site.webhooks.deleteEffect',
            'Its log goes too, and nothing more is sent to it. This cannot be undone.',
          )}
        </ConfirmDialog>
      );
  }
}
