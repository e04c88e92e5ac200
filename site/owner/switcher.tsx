import './owner.css';
import { ChevronsUpDown } from 'lucide';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { Icon } from '../../widgets/ui/icon.tsx';
import { useTranslate } from '../../widgets/ui/use-translate.ts';
import { brandId } from '../client.ts';
import { Avatar } from '../ui/avatar.tsx';
import { BrandMark } from './brand-mark.tsx';
import { standingIn } from './role-texts.ts';
import { useBrands, useHasAccount, useOwner } from './use-owner.ts';

const SwitcherDialog = lazy(async () => ({
  default: (await import('./switcher-dialog.tsx')).SwitcherDialog,
}));

/** Says for whom the page acts, and offers the others. Somebody with no brand sees nothing. */
export function Switcher(): ReactNode {
  const t = useTranslate();
  const hasAccount = useHasAccount();
  const brands = useBrands().data?.items ?? [];
  const { data: owner } = useOwner();
  const [isOpen, setOpen] = useState(false);
  if (!hasAccount || (!brandId && brands.length === 0)) return null;

  const standIn = brandId ? t('site.owner.aBrand', 'A brand') : t('site.owner.you', 'You');
  const name = owner?.name ?? standIn;
  const standing = brandId
    ? owner && t(standingIn(owner))
    : t('site.owner.personal', 'Own account');
  return (
    <>
      <button
        type="button"
        className="switcher"
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        {brandId ? (
          <BrandMark brand={{ id: brandId, name: owner?.name }} size={32} />
        ) : (
          <Avatar size={32} />
        )}
        <span className="visually-hidden">{t('site.owner.actingFor', 'Acting for')} </span>
        <span className="who">
          <strong dir="auto">{name}</strong>
          <small>{standing}</small>
        </span>
        <Icon of={ChevronsUpDown} size={16} />
      </button>
      <Suspense>{isOpen && <SwitcherDialog onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
