import { useQuery } from '@tanstack/react-query';
import type { StoryBundle } from 'storylens';
import type { OffAirNotice } from '../../sdk/model/stories/story-code.ts';
import { storyQuery } from '../queries.ts';
import { isMissing } from '../ui/is-missing.ts';
import { useRouteId } from './use-route-id.ts';
import { waitForStart } from './wait-for-start.ts';

interface RoutedStory {
  storyId?: string;
  story?: StoryBundle;
  offAir?: OffAirNotice;
}

function noticeIn(error: unknown): OffAirNotice | undefined {
  const { offAir, showFrom, link, nextStoryId } = isMissing(error) ? error.details : {};
  return offAir && { reason: offAir, showFrom, link, nextStoryId };
}

/** The story that the address names. It has no id where there is no such story to play. */
export function useRoutedStory(): RoutedStory {
  const storyId = useRouteId();
  const { data, error } = useQuery({
    ...storyQuery(storyId),
    enabled: storyId !== '',
    ...waitForStart<StoryBundle>(({ error }) => noticeIn(error)?.showFrom),
  });
  return !storyId || isMissing(error) ? { offAir: noticeIn(error) } : { storyId, story: data };
}
