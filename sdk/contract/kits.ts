import { z } from 'zod';
import {
  type BrandKit,
  CORNERS,
  type Corners,
  KIT_LIMITS,
  type Logo,
} from '../model/kits/brand-kit.ts';
import { FONT_IDS } from '../model/kits/fonts.ts';
import { COLOUR_PROBLEM, oneLine, readColour } from '../model/kits/typed-kit.ts';
import { LONGEST_LINK } from '../model/links/typed-links.ts';
import type { Message } from '../model/messages/message.ts';
import { TYPED_ACTIONS } from '../model/stories/typed-actions.ts';
import { typedText, uploadPath } from './fields.ts';
import { type Empty, takes } from './operation.ts';
import { because } from './reasons.ts';
import { edits } from './saving.ts';

interface Typed {
  read(typed: string): string | undefined;
  problem: Message;
}

/** Either empty, or what `read` makes of it. */
function typed({ read, problem }: Typed): z.ZodOptional<z.ZodType<string, string>> {
  return z
    .string()
    .max(LONGEST_LINK)
    .transform((text) => (text.trim() === '' ? '' : read(text)))
    .pipe(z.string(because(problem)))
    .optional();
}

const colour = typed({ read: readColour, problem: COLOUR_PROBLEM });
const nothing = z.strictObject({});

export const kitOperations = {
  /** The owner's own, if they have one. */
  getBrandKit: takes(nothing).returns<{ kit?: BrandKit }>(),

  /**
   * Makes the kit, or changes the fields given. An empty one is removed. A colour that is hard to
   * read is kept, and shown in the nearest shade that is not.
   */
  saveBrandKit: edits(
    z.strictObject({
      name: typedText(KIT_LIMITS.nameLength).transform(oneLine).optional(),
      colour,
      darkColour: colour,
      corners: z.enum(Object.keys(CORNERS) as Corners[]).optional(),
      font: z.enum(FONT_IDS).optional(),
      /** A processed picture of the owner's. */
      logoPath: uploadPath.or(z.literal('')).optional(),
      website: typed(TYPED_ACTIONS.url),
      privacyUrl: typed(TYPED_ACTIONS.url),
      replyTo: typed(TYPED_ACTIONS.email),
      greeting: typedText(KIT_LIMITS.greetingLength).optional(),
    }),
  ).returns<BrandKit>(),

  /** What `saveBrandKit` would make of a processed picture, for a preview. */
  prepareLogo: takes(z.strictObject({ path: uploadPath })).returns<Logo>(),

  /** Brings back the default look. */
  deleteBrandKit: takes(nothing).returns<Empty>(),
};
