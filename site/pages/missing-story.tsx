import { EyeOff, FileQuestion } from 'lucide';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { OffAirNotice } from '../../sdk/model/stories/story-code.ts';
import { useTranslate } from '../../widgets/ui/use-translate.ts';
import { client } from '../client.ts';
import { queryOf, useOwnQuery } from '../queries.ts';
import { Loading } from '../shell/loading.tsx';
import { EmptyState } from '../ui/empty-state.tsx';
import { FrontPageLink } from '../ui/front-page-link.tsx';
import { OffAirStory } from '../ui/off-air-story.tsx';
import { takeDownNews } from './stories/moderation-news.tsx';
import { useRouteId } from './use-route-id.ts';

export function MissingStory({ offAir }: { offAir?: OffAirNotice }): ReactNode {
  const t = useTranslate();
  const storyId = useRouteId();
  // Only its owner is told why.
  const own = useOwnQuery({
    ...queryOf(client.stories.getOwn, storyId),
    enabled: storyId !== '' && !offAir,
    gcTime: 0,
  });

  if (offAir) return <OffAirStory {...offAir} />;
  if (own.isLoading) return <Loading />;
  if (own.data?.takenDown) {
    return (
      <EmptyState
        icon={EyeOff}
        heading={t('site.story.takenDown', 'Your story has been taken down')}
        action={
          <Link className="button primary" to="/stories">
            {t('site.stories.title', 'My stories')}
          </Link>
        }
      >
        {takeDownNews(t, own.data)}
      </EmptyState>
    );
  }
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
