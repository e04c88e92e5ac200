import { z } from 'zod';
import {
  DEFAULT_QUOTAS,
  GIGABYTE,
  MEGABYTE,
  MOST_STORIES,
  type Quota,
} from '../sdk/model/stories/quotas.ts';
import type { Policy } from './ports/policy.ts';
import { wholeNumber } from './setting-values.ts';
import { StartupError } from './startup-error.ts';

/** A longer video would not be converted within its job's time limit. */
const LONGEST_VIDEO_MINUTES = 30;

function inUnitsOf(unit: number, most: number): z.ZodType<number> {
  return wholeNumber(1, most).transform((count) => count * unit);
}

const stories = wholeNumber(1, MOST_STORIES);
const fileBytes = inUnitsOf(MEGABYTE, 10_240);
const videoSeconds = inUnitsOf(60, LONGEST_VIDEO_MINUTES);
const dailyBytes = inUnitsOf(GIGABYTE, 100_000);

const { guest, account, creator } = DEFAULT_QUOTAS;

export const QUOTA_VARIABLES = z.object({
  STORYLENS_GUEST_STORIES: stories.default(guest.stories),
  STORYLENS_GUEST_FILE_MB: fileBytes.default(guest.fileBytes),
  STORYLENS_GUEST_VIDEO_MINUTES: videoSeconds.default(guest.videoSeconds),
  STORYLENS_GUEST_DAILY_GB: dailyBytes.default(GIGABYTE),
  STORYLENS_GUEST_ADDRESS_DAILY_GB: dailyBytes.default(5 * GIGABYTE),
  STORYLENS_ALL_GUESTS_DAILY_GB: dailyBytes.default(50 * GIGABYTE),
  STORYLENS_ACCOUNT_STORIES: stories.default(account.stories),
  STORYLENS_ACCOUNT_FILE_MB: fileBytes.default(account.fileBytes),
  STORYLENS_ACCOUNT_VIDEO_MINUTES: videoSeconds.default(account.videoSeconds),
  STORYLENS_ACCOUNT_DAILY_GB: dailyBytes.default(20 * GIGABYTE),
  STORYLENS_ACCOUNT_BRANDS: wholeNumber(1, 200).default(10),
  STORYLENS_CREATOR_STORIES: stories.default(creator.stories),
  STORYLENS_CREATOR_FILE_MB: fileBytes.optional(),
  STORYLENS_CREATOR_VIDEO_MINUTES: videoSeconds.optional(),
});

type Variables = z.output<typeof QUOTA_VARIABLES>;

/** Each largest file, beside a day's allowance that it is charged to. */
const CHARGED_TO: [file: keyof Variables, allowance: keyof Variables][] = [
  ['STORYLENS_GUEST_FILE_MB', 'STORYLENS_GUEST_DAILY_GB'],
  ['STORYLENS_GUEST_FILE_MB', 'STORYLENS_GUEST_ADDRESS_DAILY_GB'],
  ['STORYLENS_GUEST_FILE_MB', 'STORYLENS_ALL_GUESTS_DAILY_GB'],
  ['STORYLENS_ACCOUNT_FILE_MB', 'STORYLENS_ACCOUNT_DAILY_GB'],
  ['STORYLENS_CREATOR_FILE_MB', 'STORYLENS_ACCOUNT_DAILY_GB'],
];

export function readQuotas(
  variables: Variables,
): Pick<Policy, 'quotas' | 'brandsPerAccount' | 'dailyUploadBytes'> {
  assertFilesFitInADay(variables);
  const forAccounts: Quota = {
    stories: variables.STORYLENS_ACCOUNT_STORIES,
    fileBytes: variables.STORYLENS_ACCOUNT_FILE_MB,
    videoSeconds: variables.STORYLENS_ACCOUNT_VIDEO_MINUTES,
  };
  return {
    quotas: {
      guest: {
        stories: variables.STORYLENS_GUEST_STORIES,
        fileBytes: variables.STORYLENS_GUEST_FILE_MB,
        videoSeconds: variables.STORYLENS_GUEST_VIDEO_MINUTES,
      },
      account: forAccounts,
      creator: {
        stories: variables.STORYLENS_CREATOR_STORIES,
        fileBytes: variables.STORYLENS_CREATOR_FILE_MB ?? forAccounts.fileBytes,
        videoSeconds: variables.STORYLENS_CREATOR_VIDEO_MINUTES ?? forAccounts.videoSeconds,
      },
    },
    brandsPerAccount: variables.STORYLENS_ACCOUNT_BRANDS,
    dailyUploadBytes: {
      account: variables.STORYLENS_ACCOUNT_DAILY_GB,
      guest: variables.STORYLENS_GUEST_DAILY_GB,
      guestAddress: variables.STORYLENS_GUEST_ADDRESS_DAILY_GB,
      allGuests: variables.STORYLENS_ALL_GUESTS_DAILY_GB,
    },
  };
}

/** Or such a file's owner would be told, every day, to try again tomorrow. */
function assertFilesFitInADay(variables: Variables): void {
  for (const [file, allowance] of CHARGED_TO) {
    const needed = variables[file] ?? 0;
    if (needed <= (variables[allowance] ?? 0)) continue;
    throw new StartupError(
      `${allowance} must be at least ${Math.ceil(needed / GIGABYTE)}, or no file of the size that ${file} allows could be uploaded.`,
    );
  }
}
