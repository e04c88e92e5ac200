import { type ReactNode, useState } from 'react';
import { useNavigate } from 'react-router';
import type { Owner } from 'storylens';
import { BRAND_LIMITS } from '../../../sdk/model/brands/brand.ts';
import { pathForBrand } from '../../../sdk/model/brands/brand-paths.ts';
import type { Save } from '../../../sdk/model/documents/revision.ts';
import type { Message } from '../../../sdk/model/messages/message.ts';
import { Dialog } from '../../../widgets/ui/dialog.tsx';
import { Form } from '../../../widgets/ui/form.tsx';
import { TextField } from '../../../widgets/ui/text-field.tsx';
import { useAction } from '../../../widgets/ui/use-action.ts';
import { useEdit } from '../../../widgets/ui/use-edit.ts';
import { useTranslate } from '../../../widgets/ui/use-translate.ts';
import { client } from '../../client.ts';
import { useOwner } from '../../owner/use-owner.ts';
import { EditNotice } from '../../ui/edit-notice.tsx';
import { DialogButtons } from './dialog-buttons.tsx';

export function NewBrandDialog({ onClose }: { onClose(): void }): ReactNode {
  const t = useTranslate();
  const navigate = useNavigate();
  const [name, setName] = useState('');
  const { busy, problem, run } = useAction();

  async function create(saveId: string): Promise<void> {
    const { id } = await client.brands.create(name, { saveId });
    await navigate(pathForBrand('/brand', id));
  }

  return (
    <Dialog heading={t('site.brands.create', 'New brand')} onClose={onClose}>
      <Form onSubmit={() => run(create)}>
        <NameField value={name} problem={problem} onChange={setName} />
        <p className="hint">
          {t(
            'site.brands.createHint',
            'You become its admin. What you have made so far stays yours.',
          )}
        </p>
        <DialogButtons
          action={t('site.brands.createAction', 'Create')}
          busy={busy}
          onCancel={onClose}
        />
      </Form>
    </Dialog>
  );
}

export function RenameDialog({
  brand,
  onClose,
}: {
  brand: Pick<Owner, 'name' | 'revision'>;
  onClose(): void;
}): ReactNode {
  const t = useTranslate();
  const { refetch } = useOwner();
  const edit = useEdit({
    stored: brand,
    toValues: ({ name = '' }) => ({ name }),
    reload: client.owner.get,
  });

  async function send(save: Save): Promise<void> {
    await client.owner.renameBrand(edit.values.name, save);
    await refetch();
    onClose();
  }

  return (
    <Dialog heading={t('site.brand.rename', 'Rename')} onClose={onClose}>
      <Form onSubmit={() => edit.save(send)}>
        <NameField
          value={edit.values.name}
          problem={edit.problem}
          onChange={(name) => edit.set({ name })}
        />
        <EditNotice of={edit} />
        <DialogButtons action={t('site.save', 'Save')} busy={edit.busy} onCancel={onClose} />
      </Form>
    </Dialog>
  );
}

function NameField(field: {
  value: string;
  problem?: Message;
  onChange(name: string): void;
}): ReactNode {
  const t = useTranslate();
  return (
    <TextField
      {...field}
      label={t('site.brands.name', 'Name')}
      dir="auto"
      autoComplete="organization"
      maxLength={BRAND_LIMITS.nameLength}
    />
  );
}
