import type { Revised } from '../documents/revision.ts';
import type { Size } from '../media/image-size.ts';
import type { FontId } from './fonts.ts';

export const KIT_LIMITS = { nameLength: 60, greetingLength: 200 } as const;

/** In px. `rounded` is the widgets' own. */
export const CORNERS = {
  square: { outer: 0, control: 0 },
  soft: { outer: 8, control: 6 },
  rounded: { outer: 16, control: 12 },
  pill: { outer: 24, control: 22 },
} as const;

export type Corners = keyof typeof CORNERS;

/** PNG files. All but the icon have this size, so one can take another's place. */
export interface Logo extends Size {
  /** For a light ground. */
  url: string;
  /** For a dark ground. */
  darkUrl: string;
  /** For a ground that cannot be known, as in a mail. */
  solidUrl: string;
  /** A solid square, with room to be cut into a circle. */
  iconUrl: string;
}

/** What decides how things look. */
export interface KitDesign {
  /** As `#0b6b4f`. */
  colour: string;
  /** For dark mode. Without it, a shade of `colour` serves. */
  darkColour?: string;
  corners: Corners;
  font: FontId;
}

/** An owner's own look, for all that their visitors meet. */
export interface BrandKit extends KitDesign, Revised {
  /** One line. */
  name: string;
  /** With the upload that it was made from. */
  logo?: Logo & { path: string };
  website?: string;
  privacyUrl?: string;
  /** Where answers to the owner's mails go. */
  replyTo?: string;
  /** What the chat opens with. */
  greeting?: string;
}

export const DEFAULT_DESIGN: KitDesign = {
  colour: '#6d28d9',
  corners: 'rounded',
  font: 'open-sans',
};

/** A kit as widgets get it. */
export interface KitLook {
  ownerId: string;
  /** Declarations of the custom properties that the design tokens fall back on. */
  style: string;
}

/** A kit as the host's pages get it. */
export interface PageKit
  extends KitLook,
    Pick<BrandKit, 'name' | 'font' | 'website' | 'privacyUrl'> {
  logo?: Logo;
}

/** A wide logo spells the name itself, so the name is not written beside it. */
export function isWordmark({ width, height }: Size): boolean {
  return width > 2 * height;
}
