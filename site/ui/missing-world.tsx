import { Globe } from 'lucide';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useTranslate } from '../../widgets/ui/use-translate.ts';
import { HUB_PATH } from '../owner/hub-link.tsx';
import { EmptyState } from './empty-state.tsx';

export function MissingWorld({ isOwn }: { isOwn: boolean }): ReactNode {
  const t = useTranslate();
  const action = (
    <Link className="button primary" to={isOwn ? HUB_PATH : '/home'}>
      {isOwn
        ? t('site.creator.become', 'Become a creator')
        : t('site.creatorPage.findOthers', 'Find other stories')}
    </Link>
  );
  return (
    <EmptyState
      icon={Globe}
      heading={
        isOwn
          ? t('site.creatorPage.noneOwn', 'You have no page yet')
          : t('site.creatorPage.missing', 'This page is not available')
      }
      action={action}
    >
      {isOwn
        ? t(
            'site.creatorPage.noneOwnAdvice',
            'Creators get a public page of their published stories.',
          )
        : t(
            'site.creatorPage.missingAdvice',
            'It may have been removed, or the link may be cut short.',
          )}
    </EmptyState>
  );
}
