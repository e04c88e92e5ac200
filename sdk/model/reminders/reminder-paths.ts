import type { Schedule } from '../stories/schedule.ts';
import { storyPath } from '../stories/story-paths.ts';

/** With this in its query, a story's page leads on outside the schedule, as a printed code does. */
export const FROM_REMINDER = 'reminder';

export function remindedStoryPath({ id, fallback }: Schedule & { id: string }): string {
  return fallback ? `${storyPath(id)}?${FROM_REMINDER}` : storyPath(id);
}
