import type { Collection } from './document.ts';
import { parseScopedId } from './ids.ts';
import type { Media } from './media.ts';
import { type Scene, STORY_DEFAULTS, type Story } from './story.ts';

/** A story stays under the user who made it, whoever owns it later, so its links hold. */
export function storyCollection(storyId: string): Collection<Story> {
  return {
    path: `lens/v2/users/${parseScopedId(storyId)?.userId}/stories`,
    defaults: STORY_DEFAULTS,
  };
}

export const ALL_STORIES: Collection<Story> = {
  path: 'stories',
  group: true,
  defaults: STORY_DEFAULTS,
};

export const SCENES: Collection<Scene> = {
  path: 'scenes',
  defaults: { name: '', description: '' },
};

export const MEDIA: Collection<Media> = { path: 'media' };
