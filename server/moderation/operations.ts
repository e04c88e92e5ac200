export { reportChat, reportStory, sendFeedback } from './file-feedback.ts';
export { listFeedback, setFeedbackStatus } from './review-feedback.ts';
export { setStoryTakenDown, setUserSuspended } from './sanctions.ts';
