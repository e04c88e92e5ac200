import { FileQuestion } from 'lucide';
import type { ReactNode } from 'react';
import type { OffAirNotice } from '../../sdk/model/stories/story-code.ts';
import { useTranslate } from '../../widgets/ui/use-translate.ts';
import { EmptyState } from './empty-state.tsx';
import { FrontPageLink } from './front-page-link.tsx';
import { OffAirStory } from './off-air-story.tsx';

export function MissingStory({ offAir }: { offAir?: OffAirNotice }): ReactNode {
  const t = useTranslate();
  if (offAir) return <OffAirStory {...offAir} />;
  return (
    <EmptyState
      icon={FileQuestion}
      heading={t('site.story.missing', 'This story is not available')}
      action={<FrontPageLink />}
    >
      {t('site.story.missingAdvice', 'It may have been unpublished, or the link may be cut short.')}
    </EmptyState>
  );
}
