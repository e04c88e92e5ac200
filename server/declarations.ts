import { ACCOUNT_INDEXES } from './accounts/collections.ts';
import { settleJob } from './accounts/retire-user.ts';
import { changeNoticeJob } from './codes/change-codes.ts';
import { expiryJob } from './jobs/expiry.ts';
import { JOB_INDEXES, type JobType } from './jobs/job.ts';
import { MEDIA_INDEXES } from './media/media-records.ts';
import { pictureJob, videoJob } from './media/process-media.ts';
import { removeFilesJob, sweepJob } from './media/unused-media.ts';
import type { Index } from './ports/documents.ts';
import { STORY_INDEXES } from './stories/story-records.ts';

// What the subjects need from any back end, gathered in one place.

export const INDEXES: readonly Index[] = [
  ...ACCOUNT_INDEXES,
  ...JOB_INDEXES,
  ...MEDIA_INDEXES,
  ...STORY_INDEXES,
];

export const JOB_TYPES: readonly JobType<unknown>[] = [
  changeNoticeJob,
  expiryJob,
  pictureJob,
  removeFilesJob,
  settleJob,
  sweepJob,
  videoJob,
];
