import { type ReactNode, useState } from 'react';
import { CUSTOMER_LIMITS } from '../../../sdk/model/customers/customer.ts';
import { refusal } from '../../../sdk/model/errors/error.ts';
import { msg } from '../../../sdk/model/messages/message.ts';
import { Button } from '../../../widgets/ui/button.tsx';
import { Dialog } from '../../../widgets/ui/dialog.tsx';
import { Form } from '../../../widgets/ui/form.tsx';
import { Notice } from '../../../widgets/ui/notice.tsx';
import { TextField } from '../../../widgets/ui/text-field.tsx';
import { useAction } from '../../../widgets/ui/use-action.ts';
import { useTranslate } from '../../../widgets/ui/use-translate.ts';
import { client } from '../../client.ts';
import { SectionHeading } from './developers-frame.tsx';

const ID_MISSING = msg('site.customers.idMissing', 'Enter your own ID for the customer.');
const UNKNOWN = msg('site.customers.unknown', 'Nothing is kept here of a customer with that ID.');

export function EraseCustomer(): ReactNode {
  const t = useTranslate();
  const [isAsking, setAsking] = useState(false);
  const [erasedId, setErasedId] = useState<string>();

  function onErased(customerId: string): void {
    setAsking(false);
    setErasedId(customerId);
  }

  return (
    <>
      <SectionHeading
        heading={t('site.customers.eraseHeading', 'When somebody asks to be forgotten')}
        lead={t('site.customers.eraseLead', 'Erase a customer here, or have your server do it.')}
        action={
          <Button onClick={() => setAsking(true)}>
            {t('site.customers.erase', 'Erase a customer')}
          </Button>
        }
      />
      {erasedId && (
        <Notice tone="success">
          {t('site.customers.erased', 'Customer {id} has been erased.', { id: erasedId })}
        </Notice>
      )}
      {isAsking && <EraseDialog onErased={onErased} onClose={() => setAsking(false)} />}
    </>
  );
}

interface EraseDialogProps {
  onErased(customerId: string): void;
  onClose(): void;
}

function EraseDialog({ onErased, onClose }: EraseDialogProps): ReactNode {
  const t = useTranslate();
  const [typed, setTyped] = useState('');
  const { busy, problem, run } = useAction();

  async function erase(): Promise<void> {
    const customerId = typed.trim();
    if (!customerId) throw refusal(ID_MISSING);
    if (!(await client.customers.erase(customerId))) throw refusal(UNKNOWN);
    onErased(customerId);
  }

  return (
    <Dialog heading={t('site.customers.erase', 'Erase a customer')} onClose={onClose}>
      <Form onSubmit={() => run(erase)}>
        <p className="question">
          {t(
            'site.customers.eraseEffect',
            'Their prizes, reminders and pictures go for good. Their entries and your side of their chats stay, without their ID, name and address.',
          )}
        </p>
        <TextField
          label={t('site.customers.id', 'Customer ID')}
          autoComplete="off"
          maxLength={CUSTOMER_LIMITS.idLength}
          value={typed}
          problem={problem}
          onChange={setTyped}
        />
        <div className="choices">
          <Button look="quiet" onClick={onClose}>
            {t('ui.cancel', 'Cancel')}
          </Button>
          <Button type="submit" look="danger" aria-busy={busy}>
            {t('site.customers.eraseAction', 'Erase')}
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}
