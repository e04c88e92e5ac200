import type { Claims, User } from '../accounts/user.ts';
import { type Message, msg } from '../messages/message.ts';

export const MEGABYTE = 1024 ** 2;
export const GIGABYTE = 1024 ** 3;

/** No quota may allow more, because a person's stories are listed in one page. */
export const MOST_STORIES = 200;

export interface Quota {
  /** The most stories that they may keep. */
  stories: number;
  /** The size of the largest file that they may upload, in bytes. */
  fileBytes: number;
  /** The length of the longest clip that they may upload, in seconds. */
  videoSeconds: number;
}

export interface Quotas {
  /** For somebody without an account. */
  guest: Quota;
  /** For an account. */
  account: Quota;
  /** For an approved creator. */
  creator: Quota;
}

/** What holds unless the operator has set something else. */
export const DEFAULT_QUOTAS: Quotas = {
  guest: { stories: 10, fileBytes: 250 * MEGABYTE, videoSeconds: 180 },
  account: { stories: 50, fileBytes: GIGABYTE, videoSeconds: 600 },
  creator: { stories: MOST_STORIES, fileBytes: GIGABYTE, videoSeconds: 600 },
};

export function quotaOf(
  quotas: Quotas,
  { isAnonymous }: Pick<User, 'isAnonymous'>,
  claims?: Claims,
): Quota {
  if (isAnonymous) return quotas.guest;
  return claims?.creator === 'approved' ? quotas.creator : quotas.account;
}

/** Why a file of this size cannot be uploaded, if it cannot. */
export function fileSizeProblem(bytes: number, quota: Quota): Message | undefined {
  if (bytes === 0) return msg('error.file.empty', 'This file is empty. Choose another one.');
  if (bytes <= quota.fileBytes) return undefined;
  return msg(
    'error.file.tooLarge',
    'This file is {size} MB, and the limit is {limit} MB. Choose a smaller one.',
    { size: Math.ceil(bytes / MEGABYTE), limit: quota.fileBytes / MEGABYTE },
  );
}
