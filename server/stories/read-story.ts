import { ACCESS } from '../../sdk/model/audience.ts';
import { SCENES } from '../../sdk/model/collections.ts';
import { LIVE_QUERIES } from '../../sdk/model/live-queries.ts';
import { openOperation, operation } from '../operations/operation.ts';
import { buildBundle } from './build-bundle.ts';
import { presentStory } from './present-story.ts';
import { noSuchStory, readOwnStory } from './story-records.ts';

export const getStory = openOperation('getStory', async ({ storyId }, { documents, host }) => {
  const scene = await documents.get(SCENES, storyId);
  if (!scene || scene.disabled) throw noSuchStory(storyId);
  return buildBundle(scene, host);
});

export const previewStory = operation(
  'previewStory',
  ACCESS.stories,
  async ({ storyId }, { documents, caller, host }) =>
    buildBundle(await readOwnStory(documents, storyId, caller), host),
);

export const getOwnStory = operation(
  'getOwnStory',
  ACCESS.stories,
  async ({ storyId }, { documents, caller, host }) =>
    presentStory(await readOwnStory(documents, storyId, caller), host),
);

export const listStories = operation(
  'listStories',
  ACCESS.stories,
  async ({ limit, cursor }, { documents, caller, host }) => {
    const page = await documents.query({
      ...LIVE_QUERIES.myStories(caller, { limit }),
      cursor,
    });
    return { ...page, items: page.items.map((story) => presentStory(story, host)) };
  },
);
