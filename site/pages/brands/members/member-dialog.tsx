import { type ReactNode, useState } from 'react';
import type { MadeByMember, Member } from 'storylens';
import { Button } from '../../../../widgets/ui/button.tsx';
import { ConfirmDialog } from '../../../../widgets/ui/confirm-dialog.tsx';
import { Dialog } from '../../../../widgets/ui/dialog.tsx';
import { Form } from '../../../../widgets/ui/form.tsx';
import { Notice } from '../../../../widgets/ui/notice.tsx';
import { useAction } from '../../../../widgets/ui/use-action.ts';
import { useTranslate } from '../../../../widgets/ui/use-translate.ts';
import { client } from '../../../client.ts';
import { DialogButtons } from '../dialog-buttons.tsx';
import { memberName } from './member-name.ts';
import { RoleField } from './role-field.tsx';

interface MemberDialogProps {
  member: Member;
  isSelf: boolean;
  onChanged(): Promise<unknown>;
  onRemoved(made: MadeByMember[]): Promise<void>;
  onClose(): void;
}

/** Changes a member's role, or removes them. */
export function MemberDialog(props: MemberDialogProps): ReactNode {
  const t = useTranslate();
  const { member, isSelf, onChanged, onRemoved, onClose } = props;
  const [role, setRole] = useState(member.role);
  const [isRemoving, setRemoving] = useState(false);
  const { busy, problem, run } = useAction();
  const name = memberName(t, member);
  const remove = t('site.members.remove', 'Remove');

  async function save(): Promise<void> {
    // Saving no change must not undo what another admin has changed since.
    if (role !== member.role) await client.members.setRole(member.userId, role);
    await onChanged();
    onClose();
  }

  if (isRemoving) {
    return (
      <ConfirmDialog
        heading={t('site.members.removeQuestion', 'Remove {name}?', { name })}
        action={remove}
        onConfirm={async () => onRemoved((await client.members.remove(member.userId)).made)}
        onClose={onClose}
      >
        {t(
          'site.members.removeEffect',
          'Their access ends at once, also on pages that they have open. What they made stays with the brand.',
        )}
      </ConfirmDialog>
    );
  }
  return (
    <Dialog heading={name} startsOnClose onClose={onClose}>
      <Form onSubmit={() => run(save)}>
        <RoleField value={role} onChange={setRole} />
        {isSelf && role !== member.role && !problem && (
          <Notice tone="warning">
            {t('site.members.stepDown', 'Only another admin can give you your role back.')}
          </Notice>
        )}
        {problem && <Notice tone="problem">{t(problem)}</Notice>}
        <DialogButtons action={t('site.save', 'Save')} busy={busy} onCancel={onClose}>
          {!isSelf && (
            <Button className="button quiet remove-member" onClick={() => setRemoving(true)}>
              {remove}
            </Button>
          )}
        </DialogButtons>
      </Form>
    </Dialog>
  );
}
