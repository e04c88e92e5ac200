import { CalendarCheck, CalendarClock } from 'lucide';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { OffAirNotice } from '../../sdk/model/stories/story-code.ts';
import { storyPath } from '../../sdk/model/stories/story-paths.ts';
import { formatDateAndTime } from '../../sdk/model/time/dates.ts';
import { useTranslate } from '../../widgets/ui/use-translate.ts';
import { EmptyState } from './empty-state.tsx';
import { FrontPageLink } from './front-page-link.tsx';

function WayOn({ link, nextStoryId }: OffAirNotice): ReactNode {
  const t = useTranslate();
  if (nextStoryId) {
    return (
      <Link className="button primary" to={storyPath(nextStoryId)}>
        {t('site.offAir.watchCurrent', 'Watch what is on now')}
      </Link>
    );
  }
  if (!link) return <FrontPageLink />;
  return (
    <a className="button primary onward" href={link.url} rel="nofollow ugc noreferrer">
      {t('site.offAir.continue', 'Continue to {site}', { site: new URL(link.url).host })}
    </a>
  );
}

/** In place of a story that is outside its schedule. */
export function OffAirStory(notice: OffAirNotice): ReactNode {
  const t = useTranslate();
  const { showFrom, link } = notice;
  const action = <WayOn {...notice} />;

  if (showFrom) {
    return (
      <EmptyState
        icon={CalendarClock}
        heading={t('site.offAir.notYet', 'This story has not started yet')}
        action={action}
      >
        {t('site.offAir.startsAt', 'Come back on {time}.', {
          time: formatDateAndTime(t, showFrom),
        })}
      </EmptyState>
    );
  }
  return (
    <EmptyState
      icon={CalendarCheck}
      heading={t('site.offAir.ended', 'This story has ended')}
      action={action}
    >
      {link
        ? t('site.offAir.endedWithLink', 'Its creator has left a link for you.')
        : t('site.offAir.endedAdvice', 'It was here for a limited time. Thank you for coming by.')}
    </EmptyState>
  );
}
