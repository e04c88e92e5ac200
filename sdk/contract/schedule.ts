import { z } from 'zod';
import { LATEST_DATE } from '../model/stories/typed-actions.ts';
import { scopedId, timeZone } from './fields.ts';
import { url } from './stickers.ts';

/** Milliseconds since 1970. 0 leaves that side open. */
const side = z.int().min(0).max(LATEST_DATE);

/** Like every change to a story, these take effect on publishing. */
export const schedule = {
  /**
   * When the published story goes on the air, in milliseconds since 1970. With 0, it does so at
   * once.
   */
  showFrom: side.optional(),
  /** When it goes off the air, in milliseconds since 1970. With 0, it stays. */
  showUntil: side.optional(),
  /** The time zone in which its owner reads those two. */
  timeZone: timeZone.optional(),
  /** Where its printed codes lead outside the schedule. A story must be the same owner's. */
  fallback: z
    .discriminatedUnion('kind', [
      z.strictObject({
        /** Shows a notice that the story is not on the air. */
        kind: z.literal('notice'),
      }),
      z.strictObject({
        /** Opens another story. */
        kind: z.literal('story'),
        /** That story's id. */
        storyId: scopedId,
      }),
      z.strictObject({
        /** Leads to a web page. */
        kind: z.literal('link'),
        /** That page's address. */
        url,
      }),
    ])
    .optional(),
};
