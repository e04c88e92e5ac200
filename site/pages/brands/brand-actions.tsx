import './brands.css';
import { DoorOpen, type IconNode, Pencil, Trash2 } from 'lucide';
import { type ReactNode, useState } from 'react';
import type { Owner } from 'storylens';
import { pathForBrand } from '../../../sdk/model/brands/brand-paths.ts';
import { ConfirmDialog } from '../../../widgets/ui/confirm-dialog.tsx';
import { Icon } from '../../../widgets/ui/icon.tsx';
import { useTranslate } from '../../../widgets/ui/use-translate.ts';
import { client } from '../../client.ts';
import { RenameDialog } from './name-dialogs.tsx';

export type Task = 'rename' | 'leave' | 'delete';

function goToOwnAccount(): void {
  location.replace(pathForBrand('/brands', undefined));
}

interface BrandActionsProps {
  brand: Pick<Owner, 'id' | 'name' | 'revision'>;
  tasks: Task[];
}

export function BrandActions({ brand, tasks }: BrandActionsProps): ReactNode {
  const t = useTranslate();
  const [task, setTask] = useState<Task>();
  const { id, name = '' } = brand;
  const close = (): void => setTask(undefined);

  const row = (its: Task, icon: IconNode, label: string): ReactNode =>
    tasks.includes(its) && (
      <li>
        <button
          type="button"
          className={its === 'delete' ? 'setting danger' : 'setting'}
          onClick={() => setTask(its)}
        >
          <Icon of={icon} />
          <strong>{label}</strong>
        </button>
      </li>
    );

  return (
    <>
      <ul className="rows">
        {row('rename', Pencil, t('site.brand.rename', 'Rename'))}
        {row('leave', DoorOpen, t('site.brand.leave', 'Leave this brand'))}
        {row('delete', Trash2, t('site.brand.delete', 'Delete this brand'))}
      </ul>
      {task === 'rename' && <RenameDialog brand={brand} onClose={close} />}
      {task === 'leave' && (
        <ConfirmDialog
          heading={t('site.brand.leaveQuestion', 'Leave {name}?', { name })}
          action={t('site.brand.confirmLeave', 'Leave')}
          onConfirm={() => client.brands.leave(id).then(goToOwnAccount)}
          onClose={close}
        >
          {t(
            'site.brand.leaveEffect',
            'What you made for it stays there. To come back, you need a new invitation.',
          )}
        </ConfirmDialog>
      )}
      {task === 'delete' && (
        <ConfirmDialog
          heading={t('site.brand.deleteQuestion', 'Delete {name}?', { name })}
          action={t('site.account.confirmDelete', 'Delete for good')}
          onConfirm={() => client.owner.deleteBrand().then(goToOwnAccount)}
          onClose={close}
        >
          {t(
            'site.brand.deleteEffect',
            'Its stories, playlists, promotions and chats go with it, for every member. Their links and printed codes stop working, and prizes that are still valid are withdrawn. This cannot be undone.',
          )}
        </ConfirmDialog>
      )}
    </>
  );
}
