import { ChartColumn, Pencil } from 'lucide';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Story } from 'storylens';
import { wizardPath } from '../../../sdk/model/links/site-paths.ts';
import { colourToCss } from '../../../sdk/model/media/colour.ts';
import { describeSchedule } from '../../../sdk/model/stories/schedule-words.ts';
import { storyTitle } from '../../../sdk/model/stories/story.ts';
import { storyPath } from '../../../sdk/model/stories/story-paths.ts';
import {
  openingStep,
  outsidePublishedSchedule,
  STANDING_NAMES,
  standingOf,
} from '../../../sdk/model/stories/story-standing.ts';
import { formatDate } from '../../../sdk/model/time/dates.ts';
import { Icon } from '../../../widgets/ui/icon.tsx';
import { useScheduleClock } from '../../../widgets/ui/use-schedule-clock.ts';
import { useTranslate } from '../../../widgets/ui/use-translate.ts';
import { PosterCard } from '../../ui/poster-card.tsx';
import { type StoryAction, StoryMenu } from './story-menu.tsx';

export function StoryCard({
  story,
  mayEdit,
  onAction,
}: {
  story: Story;
  mayEdit: boolean;
  onAction(action: StoryAction): void;
}): ReactNode {
  const t = useTranslate();
  const title = storyTitle(story, t);
  const now = useScheduleClock(story.publishedSchedule);
  const standing = standingOf(story, now);
  const isEnabled = story.published && !story.disabled;
  const schedule = isEnabled && describeSchedule(t, story.publishedSchedule ?? {}, now);
  const poster = story.poster?.media;
  const editPath = wizardPath(openingStep(story), story.id);
  const reportPath = `/reports?storyId=${story.id}`;
  const offAirPath = mayEdit ? editPath : reportPath;

  return (
    <PosterCard
      to={isEnabled && !outsidePublishedSchedule(story, now) ? storyPath(story.id) : offAirPath}
      title={title}
      thumbUrl={story.thumbUrl}
      colour={poster?.state === 'ready' ? colourToCss(poster.colour) : undefined}
      badge={
        <span className="standing" data-standing={standing}>
          {t(STANDING_NAMES[standing])}
        </span>
      }
    >
      <p className="hint">{schedule || formatDate(story.time, { locale: t.locale })}</p>
      <div className="story-actions">
        {mayEdit ? (
          <>
            <Link
              className="button quiet"
              to={editPath}
              aria-label={t('site.stories.editLabel', 'Edit {title}', { title })}
            >
              <Icon of={Pencil} size={16} />
              {t('site.edit', 'Edit')}
            </Link>
            <StoryMenu story={story} onAction={onAction} />
          </>
        ) : (
          <Link
            className="button quiet"
            to={reportPath}
            aria-label={t('site.stories.reportLabel', 'Report on {title}', { title })}
          >
            <Icon of={ChartColumn} size={16} />
            {t('site.stories.report', 'Report')}
          </Link>
        )}
      </div>
    </PosterCard>
  );
}
