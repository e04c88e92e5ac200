import type { ReactNode } from 'react';
import { useTranslate } from '../../widgets/ui/use-translate.ts';
import { brandId } from '../client.ts';
import { BackLink } from '../ui/back-link.tsx';
import { useOwner } from './use-owner.ts';

/** The page that lists the owner's settings. An account's are listed with the person's. */
export const HUB_PATH = brandId ? '/brand' : '/settings';

/** The way back from one of an owner's settings. */
export function HubLink(): ReactNode {
  const t = useTranslate();
  const name = useOwner().data?.name ?? '';
  return <BackLink to={HUB_PATH}>{brandId ? name : t('site.account.title', 'Account')}</BackLink>;
}
