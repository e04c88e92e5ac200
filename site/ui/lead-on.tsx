import { type ReactNode, useEffect } from 'react';
import { Navigate } from 'react-router';
import type { OffAirNotice } from '../../sdk/model/stories/story-code.ts';
import { storyPath } from '../../sdk/model/stories/story-paths.ts';
import { Loading } from '../shell/loading.tsx';
import { OffAirStory } from './off-air-story.tsx';

/** Goes where the owner of a story that is off the air has chosen, or else shows the notice. */
export function LeadOn(notice: OffAirNotice): ReactNode {
  const { link, nextStoryId } = notice;
  const directUrl = link?.isDirect ? link.url : undefined;
  useEffect(() => {
    if (directUrl) location.replace(directUrl);
  }, [directUrl]);

  if (directUrl) return <Loading />;
  if (nextStoryId) return <Navigate to={storyPath(nextStoryId)} replace />;
  return <OffAirStory {...notice} />;
}
