import { z } from 'zod';
import { ACCESS, type AccessRule, withCustomers } from '../model/accounts/audience.ts';
import type { LiveInput, LiveName } from '../model/documents/live-queries.ts';
import { brandLive } from './brands.ts';
import { chatLive } from './chats.ts';
import { pageSize, scopedId, storyCode, uploadPath } from './fields.ts';
import { promotionLive } from './promotions.ts';
import { reminderLive } from './reminders.ts';

interface LiveContract<Name extends LiveName> {
  access: AccessRule;
  input: z.ZodType<LiveInput<Name>>;
}

/** Who may open each live query, and with what. One of an owner's things is also in `LIVE_ACTIONS`. */
export const liveContract: { [Name in LiveName]: LiveContract<Name> } = {
  ...brandLive,
  ...chatLive,
  ...promotionLive,
  ...reminderLive,
  myStories: {
    access: ACCESS.stories,
    input: z.strictObject({ limit: pageSize }),
  },
  myActivity: {
    access: ACCESS.ownData,
    input: z.strictObject({
      after: z.int(),
      before: z.int().optional(),
      storyId: scopedId.optional(),
      code: storyCode.optional(),
      limit: pageSize,
    }),
  },
  mySocial: {
    access: ACCESS.ownData,
    input: z.strictObject({ limit: pageSize }),
  },
  myUpload: {
    access: withCustomers(ACCESS.files),
    input: z.strictObject({ path: uploadPath }),
  },
};

const MAX_QUERIES_PER_STREAM = 50;

/** Opens a page's one stream. To change its queries, or after a cut, the page opens it anew. */
export const streamRequest = z.strictObject({
  queries: z
    .array(
      z.strictObject({
        name: z.enum(Object.keys(liveContract) as LiveName[]),
        input: z.unknown(),
        /** The digest of the result that the page already has, which is then not sent again. */
        digest: z.string().max(64).optional(),
      }),
    )
    .min(1)
    .max(MAX_QUERIES_PER_STREAM),
});

export type StreamRequest = z.input<typeof streamRequest>;

/** One query's whole current result. */
export interface StreamEvent {
  /** The query's place in the request. */
  index: number;
  digest: string;
  items: unknown[];
}
