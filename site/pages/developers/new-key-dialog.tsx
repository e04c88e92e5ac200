import { type ReactNode, useState } from 'react';
import type { NewApiKey } from 'storylens';
import { API_KEY_LIMITS } from '../../../sdk/model/api-keys/api-key.ts';
import type { Role } from '../../../sdk/model/brands/roles.ts';
import { type Message, msg } from '../../../sdk/model/messages/message.ts';
import { Dialog } from '../../../widgets/ui/dialog.tsx';
import { Form } from '../../../widgets/ui/form.tsx';
import { TextField } from '../../../widgets/ui/text-field.tsx';
import { useAction } from '../../../widgets/ui/use-action.ts';
import { useTranslate } from '../../../widgets/ui/use-translate.ts';
import { brandId, client } from '../../client.ts';
import { DialogButtons } from '../brands/dialog-buttons.tsx';
import { RoleField } from '../brands/members/role-field.tsx';

/** Where a key may do less than a member in its role. */
const DETAILS: Partial<Record<Role, Message>> = {
  admin: msg('site.keys.adminDetail', 'Can do everything but manage members, keys and webhooks.'),
  agent: brandId ? undefined : msg('site.keys.agentDetail', 'Checks and redeems prizes.'),
};

interface NewKeyDialogProps {
  onMade(made: NewApiKey): void;
  onClose(): void;
}

export function NewKeyDialog({ onMade, onClose }: NewKeyDialogProps): ReactNode {
  const t = useTranslate();
  const [name, setName] = useState('');
  const [role, setRole] = useState<Role>('editor');
  const { busy, problem, run } = useAction();

  async function create(saveId: string): Promise<void> {
    onMade(await client.apiKeys.create({ name, role, saveId }));
  }

  return (
    <Dialog heading={t('site.keys.newHeading', 'New API key')} onClose={onClose}>
      <Form onSubmit={() => run(create)}>
        <TextField
          label={t('site.keys.name', 'What is it for?')}
          placeholder={t('site.keys.nameExample', 'Poster import')}
          autoComplete="off"
          maxLength={API_KEY_LIMITS.nameLength}
          value={name}
          problem={problem}
          onChange={setName}
        />
        <RoleField value={role} details={DETAILS} onChange={setRole} />
        <DialogButtons
          action={t('site.keys.make', 'Make the key')}
          busy={busy}
          onCancel={onClose}
        />
      </Form>
    </Dialog>
  );
}
