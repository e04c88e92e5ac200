import { Plus } from 'lucide';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Dialog } from '../../widgets/ui/dialog.tsx';
import { Icon } from '../../widgets/ui/icon.tsx';
import { useTranslate } from '../../widgets/ui/use-translate.ts';
import { OwnerList } from './owner-list.tsx';

export function SwitcherDialog({ onClose }: { onClose(): void }): ReactNode {
  const t = useTranslate();
  return (
    <Dialog
      heading={t('site.owner.switch', 'Act for')}
      className="switcher-dialog"
      onClose={onClose}
    >
      <OwnerList onChoose={onClose} />
      <Link className="button quiet" to="/brands" onClick={onClose}>
        <Icon of={Plus} size={18} />
        {t('site.owner.moreBrands', 'Make or join a brand')}
      </Link>
    </Dialog>
  );
}
