export { reportChat, reportPage, reportStory, sendFeedback } from './file-feedback.ts';
export { listFeedback, setFeedbackStatus } from './review-feedback.ts';
export {
  listSuspendedUsers,
  listTakenDownStories,
  previewTakenDownStory,
} from './review-sanctions.ts';
export { setStoryTakenDown, setUserSuspended } from './sanctions.ts';
