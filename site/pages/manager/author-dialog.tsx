import { type ReactNode, useState } from 'react';
import { Dialog } from '../../../widgets/ui/dialog.tsx';
import { Form } from '../../../widgets/ui/form.tsx';
import { TextField } from '../../../widgets/ui/text-field.tsx';
import { useAction } from '../../../widgets/ui/use-action.ts';
import { useTranslate } from '../../../widgets/ui/use-translate.ts';
import { client } from '../../client.ts';
import { DialogButtons } from '../brands/dialog-buttons.tsx';

interface AuthorDialogProps {
  onNamed(): Promise<unknown>;
  onClose(): void;
}

export function AuthorDialog({ onNamed, onClose }: AuthorDialogProps): ReactNode {
  const t = useTranslate();
  const [email, setEmail] = useState('');
  const { busy, problem, run } = useAction();

  async function name(): Promise<void> {
    await client.authors.name(email);
    await onNamed();
    onClose();
  }

  return (
    <Dialog heading={t('site.authors.addHeading', 'Name an author')} onClose={onClose}>
      <Form onSubmit={() => run(name)}>
        <TextField
          label={t('ui.code.email', 'Email')}
          type="email"
          dir="ltr"
          autoComplete="off"
          value={email}
          problem={problem}
          onChange={setEmail}
        />
        <p className="hint">
          {t('site.authors.addHint', 'No email is sent. Tell them to sign in with this address.')}
        </p>
        <DialogButtons action={t('site.authors.add', 'Add')} busy={busy} onCancel={onClose} />
      </Form>
    </Dialog>
  );
}
