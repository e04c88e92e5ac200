export { deleteStory, publishStory, setStoryDisabled, unpublishStory } from './publish-story.ts';
export {
  getOwnStory,
  getStory,
  listManagedStories,
  listStories,
  previewStory,
} from './read-story.ts';
export { saveStory } from './save-story.ts';
export { transcodeStoryVideos } from './transcode-story.ts';
