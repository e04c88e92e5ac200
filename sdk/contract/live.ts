import { z } from 'zod';
import type { LiveInput, LiveName } from '../model/live-queries.ts';
import { pageSize, uploadPath } from './fields.ts';

export const liveInputs: { [Name in LiveName]: z.ZodType<LiveInput<Name>> } = {
  myStories: z.strictObject({ limit: pageSize }),
  myUpload: z.strictObject({ path: uploadPath }),
};

const MAX_QUERIES_PER_STREAM = 50;

/** Opens a page's one stream. To change its queries, or after a cut, the page opens it anew. */
export const streamRequest = z.strictObject({
  queries: z
    .array(
      z.strictObject({
        name: z.enum(Object.keys(liveInputs) as LiveName[]),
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
