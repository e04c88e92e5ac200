import { FileQuestion } from 'lucide';
import type { ReactNode } from 'react';
import { EmptyState } from './empty-state.tsx';
import { FrontPageLink } from './front-page-link.tsx';

export function MissingStory(): ReactNode {
  return (
    <EmptyState
      icon={FileQuestion}
      heading="This story is not available"
      action={<FrontPageLink />}
    >
      It may have been unpublished, or the link may be cut short.
    </EmptyState>
  );
}
