import { FileQuestion } from 'lucide';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { EmptyState } from './empty-state.tsx';

export function MissingStory(): ReactNode {
  const home = (
    <Link className="button primary" to="/">
      Go to the front page
    </Link>
  );
  return (
    <EmptyState icon={FileQuestion} heading="This story is not available" action={home}>
      It may have been unpublished, or the link may be cut short.
    </EmptyState>
  );
}
