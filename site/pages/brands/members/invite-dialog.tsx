import { type ReactNode, useState } from 'react';
import type { Invitation } from 'storylens';
import { BRAND_LIMITS } from '../../../../sdk/model/brands/brand.ts';
import type { Role } from '../../../../sdk/model/brands/roles.ts';
import { Dialog } from '../../../../widgets/ui/dialog.tsx';
import { Form } from '../../../../widgets/ui/form.tsx';
import { TextField } from '../../../../widgets/ui/text-field.tsx';
import { useAction } from '../../../../widgets/ui/use-action.ts';
import { useTranslate } from '../../../../widgets/ui/use-translate.ts';
import { client } from '../../../client.ts';
import { DialogButtons } from '../dialog-buttons.tsx';
import { RoleField } from './role-field.tsx';

interface InviteDialogProps {
  onSent(invitation: Invitation): Promise<void>;
  onClose(): void;
}

export function InviteDialog({ onSent, onClose }: InviteDialogProps): ReactNode {
  const t = useTranslate();
  const [email, setEmail] = useState('');
  const [role, setRole] = useState<Role>('editor');
  const { busy, problem, run } = useAction();

  async function invite(saveId: string): Promise<void> {
    await onSent(await client.members.invite({ email, role, saveId }));
    onClose();
  }

  return (
    <Dialog heading={t('site.members.inviteHeading', 'Invite a colleague')} onClose={onClose}>
      <Form onSubmit={() => run(invite)}>
        <TextField
          label={t('ui.code.email', 'Email')}
          type="email"
          dir="ltr"
          autoComplete="off"
          value={email}
          problem={problem}
          onChange={setEmail}
        />
        <RoleField value={role} onChange={setRole} />
        <p className="hint">
          {t(
            'site.members.inviteHint',
            {
              plural: 'days',
              one: 'They have {days} day to accept, and need no account yet.',
              other: 'They have {days} days to accept, and need no account yet.',
            },
            { days: BRAND_LIMITS.invitationDays },
          )}
        </p>
        <DialogButtons
          action={t('site.members.send', 'Send invitation')}
          busy={busy}
          onCancel={onClose}
        />
      </Form>
    </Dialog>
  );
}
