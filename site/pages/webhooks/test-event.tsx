import { Send } from 'lucide';
import { type ReactNode, useState } from 'react';
import type { Webhook, WebhookDelivery } from 'storylens';
import { Button } from '../../../widgets/ui/button.tsx';
import { Dialog } from '../../../widgets/ui/dialog.tsx';
import { Form } from '../../../widgets/ui/form.tsx';
import { SelectField } from '../../../widgets/ui/select-field.tsx';
import { useAction } from '../../../widgets/ui/use-action.ts';
import { useTranslate } from '../../../widgets/ui/use-translate.ts';
import { client } from '../../client.ts';
import { ErrorNotice } from '../../ui/error-notice.tsx';
import { OutcomeNotice } from './outcome-notice.tsx';
import { useWebhookRenewal } from './use-webhooks.ts';

export function TestEvent({ webhook }: { webhook: Webhook }): ReactNode {
  const t = useTranslate();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button icon={Send} onClick={() => setOpen(true)}>
        {t('site.webhooks.test', 'Send a test event')}
      </Button>
      {isOpen && <TestDialog webhook={webhook} onClose={() => setOpen(false)} />}
    </>
  );
}

function TestDialog({ webhook, onClose }: { webhook: Webhook; onClose(): void }): ReactNode {
  const t = useTranslate();
  const renew = useWebhookRenewal();
  const { busy, error, run } = useAction();
  const [type, setType] = useState(webhook.events[0] ?? 'entry.created');
  const [sent, setSent] = useState<WebhookDelivery>();

  async function send(): Promise<void> {
    setSent(undefined);
    setSent(await client.webhooks.sendTest(webhook.id, type));
    await renew();
  }

  return (
    <Dialog heading={t('site.webhooks.test', 'Send a test event')} onClose={onClose}>
      <Form onSubmit={() => run(send)}>
        <p className="question">
          {t('site.webhooks.testLead', 'It is signed as usual. Its data is made up, and says so.')}
        </p>
        <SelectField
          label={t('site.webhooks.testType', 'Event')}
          value={type}
          options={webhook.events.map((each) => [each, each])}
          onChange={setType}
        />
        <ErrorNotice error={error} />
        <OutcomeNotice delivery={sent} />
        <div className="actions">
          <Button onClick={onClose}>{t('ui.done', 'Done')}</Button>
          <Button look="primary" type="submit" aria-busy={busy}>
            {t('site.webhooks.send', 'Send')}
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}
