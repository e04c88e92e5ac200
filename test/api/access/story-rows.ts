import { ANYBODY, FILE_OWNER, none, STORY_OWNER, WITH_GRANT } from './outcomes.ts';

export const oneStory = async (world) => ({ storyId: await world.story() });
export const oneFile = async (world) => ({ path: await world.file() });

export const operations = {
  getMedia: [FILE_OWNER, oneFile],
  transcode: [FILE_OWNER, oneFile],

  getStory: [ANYBODY, oneStory],
  listStories: [WITH_GRANT, none],
  saveStory: [STORY_OWNER, oneStory],
  previewStory: [STORY_OWNER, oneStory],
  getOwnStory: [STORY_OWNER, oneStory],
  publishStory: [STORY_OWNER, oneStory],
  unpublishStory: [STORY_OWNER, oneStory],
  setStoryDisabled: [
    STORY_OWNER,
    async (world) => ({ ...(await oneStory(world)), disabled: true }),
  ],
  deleteStory: [STORY_OWNER, oneStory],
};

export const live = {
  myStories: ['401 0 0 1 0 1 403 0', async (world) => (await world.story()) && { limit: 10 }],
  myUpload: ['401 0 0 1 0 1 403 0', oneFile],
};
