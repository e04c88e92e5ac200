import { z } from 'zod';
import { PAPER_IDS } from '../model/print/papers.ts';
import type { PrintedPoster } from '../model/print/sheet.ts';
import {
  CODE_OPENINGS,
  type CodeDestination,
  type ShortLink,
  STORY_CODE_LIMITS,
  type StoryCode,
} from '../model/stories/story-code.ts';
import { scopedId, storyCode, typedText } from './fields.ts';
import { type Empty, takes } from './operation.ts';
import { printLocale } from './print.ts';
import { creates } from './saving.ts';

const oneCode = z.strictObject({
  /**
   * The story code, in any case.
   * @example "MARKET"
   */
  code: storyCode,
});

const wishedCode = z.strictObject({
  /** The code to have from now on. Without it, the page keeps its own, or one is made up. */
  code: storyCode.optional(),
  /** Takes the code from another of the owner's stories or pages. */
  move: z.boolean().optional(),
});

/**
 * Story codes. A story code is the short code that is printed on a poster, beside its QR code. A
 * story can have several, so that reports can compare places.
 */
export const storyCodeOperations = {
  /**
   * Create or change a story code. Gives a story a new code, or changes the label of one of its
   * codes, or what it opens.
   * @throws already-exists The code is taken. Where `details.confirmWith` is `move`, it is on
   * another of the owner's stories.
   * @throws not-found With `isEdit`, the code has been deleted or moved.
   * @throws resource-exhausted The story has as many codes as it may.
   */
  setStoryCode: creates(
    z.strictObject({
      /** The story's id. */
      storyId: scopedId,
      /**
       * The code that you want. Without it, one is made up.
       * @example "MARKET"
       */
      code: storyCode.optional(),
      /**
       * A note for the reports, such as where it is printed.
       * @example "Shop window"
       */
      label: typedText(STORY_CODE_LIMITS.labelLength).optional(),
      /**
       * Whether a scan opens the `story` by itself, as a new code does, or the `lens`. It can be
       * changed after printing.
       */
      opens: z.enum(CODE_OPENINGS).optional(),
      /** Refuses a code that the story has already, in place of giving it the label. */
      isNew: z.boolean().optional(),
      /** Refuses a code that the story does not have, in place of adding it. */
      isEdit: z.boolean().optional(),
      /** Takes the code from another of the owner's stories. */
      move: z.boolean().optional(),
    }),
  ).returns<StoryCode>(),

  /**
   * List a story's codes. Gives them with the oldest first, and the poster that they are printed
   * on.
   */
  listStoryCodes: takes(
    z.strictObject({
      /** The story's id. */
      storyId: scopedId,
    }),
  ).returns<{
    /** The codes. */
    items: StoryCode[];
    /** The picture that a PDF would have, if there is one. */
    poster?: PrintedPoster;
  }>(),

  /**
   * Delete a story code. It stops working. It may be in print, so only its owner can ever use it
   * again.
   */
  deleteStoryCode: takes(
    oneCode.extend({
      /**
       * Deletes it only from this story. If it has been deleted or moved already, nothing happens,
       * so the call is safe to repeat.
       */
      storyId: scopedId.optional(),
    }),
  ).returns<Empty>(),

  /** Find the story of a code. Gives the published story that the code opens. */
  findStoryCode: takes(oneCode).returns<{
    /** The story's id. */
    storyId: string;
    /**
     * The code, in its usual spelling.
     * @example "MARKET"
     */
    code: string;
  }>(),

  /**
   * Follow a story code. Does what `findStoryCode` does, and also answers where a schedule leaves
   * the code no story to open.
   */
  followStoryCode: takes(oneCode).returns<CodeDestination>(),

  /**
   * Print a poster. Gives a PDF of the poster with the code and its QR code. Of a published story,
   * it prints the published poster. It has to fit into one reply, so for a picture of more than 20
   * megapixels, a bleed or several codes, use `printSheets`.
   * @throws failed-precondition The story has no poster.
   */
  printPoster: takes(
    oneCode.extend({
      /** The size of the page. */
      paper: z.enum(PAPER_IDS),
      ...printLocale,
    }),
  ).returns<{
    /**
     * The PDF file, in base 64.
     * @example "JVBERi0xLjMK…"
     */
    pdf: string;
  }>(),

  /**
   * Get or choose a promotion's short link. Makes one if it has none. Its earlier links go on working.
   * @throws already-exists The code is taken. Where `details.confirmWith` is `move`, it leads to
   * something else of the owner's.
   */
  setPromotionLink: takes(
    wishedCode.extend({
      /** The promotion's id. */
      promotionId: scopedId,
    }),
  ).returns<ShortLink>(),

  /**
   * Get or choose a creator's short link. Does the same for the page with the owner's stories.
   * @throws already-exists The code is taken. Where `details.confirmWith` is `move`, it leads to
   * something else of the owner's.
   */
  setWorldLink: takes(wishedCode).returns<ShortLink>(),
};
