import type { Action } from '../accounts/access.ts';
import type { LiveName } from './live-queries.ts';

/** The live queries of an owner's things, with the action that each needs. The rest are a person's own. */
export const LIVE_ACTIONS: Partial<Record<LiveName, Action>> = {
  changedEntries: 'reviewEntries',
  myActivity: 'readReports',
  myChat: 'answerChats',
  myChats: 'answerChats',
  myChatsWith: 'answerChats',
  myMessages: 'answerChats',
  mySocial: 'readReports',
  myStories: 'listStories',
  myUnreadChats: 'answerChats',
  myUpload: 'uploadFiles',
};
