import { Globe } from 'lucide';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { EmptyState } from './empty-state.tsx';

export function MissingWorld({ isOwn }: { isOwn: boolean }): ReactNode {
  const action = (
    <Link className="button primary" to={isOwn ? '/settings' : '/home'}>
      {isOwn ? 'Become a creator' : 'Find other stories'}
    </Link>
  );
  return (
    <EmptyState
      icon={Globe}
      heading={isOwn ? 'You have no world yet' : 'This world is not available'}
      action={action}
    >
      {isOwn
        ? 'Creators get a public page of their published stories.'
        : 'It may have been removed, or the link may be cut short.'}
    </EmptyState>
  );
}
