import { type ReactNode, useId } from 'react';
import { type SavedWebhook, StorylensError, type Webhook, type WebhookEventType } from 'storylens';
import type { Save } from '../../../sdk/model/documents/revision.ts';
import type { Message } from '../../../sdk/model/messages/message.ts';
import { WEBHOOK_LIMITS } from '../../../sdk/model/webhooks/webhook.ts';
import { SAMPLE_ADDRESS } from '../../../sdk/model/webhooks/webhook-address.ts';
import { WEBHOOK_EVENT_TYPES } from '../../../sdk/model/webhooks/webhook-event.ts';
import { Button } from '../../../widgets/ui/button.tsx';
import { Dialog } from '../../../widgets/ui/dialog.tsx';
import { Form } from '../../../widgets/ui/form.tsx';
import { TextField } from '../../../widgets/ui/text-field.tsx';
import { useEdit } from '../../../widgets/ui/use-edit.ts';
import { useTranslate } from '../../../widgets/ui/use-translate.ts';
import { client } from '../../client.ts';
import { EditNotice } from '../../ui/edit-notice.tsx';
import { ErrorNotice } from '../../ui/error-notice.tsx';
import { EVENT_TEXTS, MISSING_ENDPOINT } from './webhook-texts.ts';

interface EndpointDialogProps {
  /** Absent for a new one. */
  webhook?: Webhook;
  onSaved(saved: SavedWebhook): Promise<unknown>;
  onClose(): void;
}

async function reloadEndpoint(id: string): Promise<Webhook> {
  const found = (await client.webhooks.list()).items.find((webhook) => webhook.id === id);
  if (!found) throw new StorylensError('not-found', MISSING_ENDPOINT.heading);
  return found;
}

export function EndpointDialog({ webhook, onSaved, onClose }: EndpointDialogProps): ReactNode {
  const t = useTranslate();
  const edit = useEdit<Webhook | undefined, Pick<Webhook, 'url' | 'events'>>({
    stored: webhook,
    toValues: (stored) => ({ url: stored?.url ?? '', events: stored?.events ?? [] }),
    reload: webhook && (() => reloadEndpoint(webhook.id)),
  });
  const field = edit.error?.details.field;
  const heading = webhook
    ? t('site.webhooks.change', 'Change the endpoint')
    : t('site.webhooks.add', 'Add an endpoint');

  async function send(save: Save): Promise<void> {
    const saved = await client.webhooks.save({ webhookId: webhook?.id, ...edit.values, ...save });
    await onSaved(saved);
    onClose();
  }

  return (
    <Dialog heading={heading} className="endpoint-dialog" onClose={onClose}>
      <Form onSubmit={() => edit.save(send)}>
        <TextField
          label={t('site.webhooks.address', 'Address')}
          placeholder={SAMPLE_ADDRESS}
          dir="ltr"
          inputMode="url"
          autoCapitalize="off"
          autoComplete="off"
          spellCheck={false}
          maxLength={WEBHOOK_LIMITS.urlLength}
          value={edit.values.url}
          takeFocus={field === 'url'}
          problem={field === 'url' ? edit.problem : undefined}
          onChange={(url) => edit.set({ url })}
        />
        <EventChoice
          chosen={edit.values.events}
          problem={field === 'events' ? edit.problem : undefined}
          onChange={(events) => edit.set({ events })}
        />
        {field !== 'url' && field !== 'events' && <ErrorNotice error={edit.error} />}
        <EditNotice of={edit} />
        <div className="actions">
          <Button onClick={onClose}>{t('ui.cancel', 'Cancel')}</Button>
          <Button look="primary" type="submit" aria-busy={edit.busy}>
            {t('site.save', 'Save')}
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}

interface EventChoiceProps {
  chosen: WebhookEventType[];
  problem?: Message;
  onChange(chosen: WebhookEventType[]): void;
}

function EventChoice({ chosen, problem, onChange }: EventChoiceProps): ReactNode {
  const t = useTranslate();
  const problemId = useId();
  const toggle = (type: WebhookEventType): void =>
    onChange(chosen.includes(type) ? chosen.filter((each) => each !== type) : [...chosen, type]);

  return (
    <fieldset className="event-choice" aria-describedby={problem && problemId}>
      <legend>{t('site.webhooks.choose', 'Events to send')}</legend>
      <div>
        {WEBHOOK_EVENT_TYPES.map((type) => (
          <label key={type}>
            <input type="checkbox" checked={chosen.includes(type)} onChange={() => toggle(type)} />
            <code>{type}</code>
            <span className="hint">{t(EVENT_TEXTS[type])}</span>
          </label>
        ))}
      </div>
      {problem && (
        <p id={problemId} className="field-problem" role="alert">
          {t(problem)}
        </p>
      )}
    </fieldset>
  );
}
