import { CORNERS, DEFAULT_DESIGN, type KitDesign } from '../kits/brand-kit.ts';
import { FONTS } from '../kits/fonts.ts';
import { type Palette, paletteOf, type Scheme, tintOf } from '../kits/palette.ts';
import { directionOf } from '../messages/direction.ts';
import type { Attributes } from '../text/markup.ts';

type Colours = Palette & { tint: string };

/** The colours that a part of a mail may take, by the property that they set. */
const PAINTS = {
  color: ['text', 'muted', 'primary', 'on-primary'],
  'background-color': ['background', 'surface', 'tint', 'primary'],
  'border-color': ['border'],
} as const satisfies Record<string, (keyof Colours)[]>;

type Paint = { [Property in keyof typeof PAINTS]?: (typeof PAINTS)[Property][number] };

export type Declarations = Record<string, string | number>;

// Gmail and Outlook load no fonts, so a kit's own shows only where it is installed.
// not-a-message: fonts' names.
const STAND_INS = {
  sans: { anywhere: '-apple-system,Segoe UI,Roboto,Arial,sans-serif', inWord: 'Arial' },
  serif: { anywhere: 'Georgia,serif', inWord: 'Georgia' },
};

/** A kit's choices, as the values that a mail's styles may hold. None is a user's own text. */
export class Theme {
  readonly corners: { outer: number; control: number };
  readonly direction: 'ltr' | 'rtl';
  /** Outlook knows no `start` and `end`. */
  readonly start: 'left' | 'right';
  readonly end: 'left' | 'right';
  /** For Outlook on Windows, which may fall back on Times if it lacks the first font of a list. */
  readonly fontInWord: string;
  readonly #fonts: string;
  readonly #colours: Record<Scheme, Colours>;

  constructor(locale: string, design: KitDesign = DEFAULT_DESIGN) {
    const { family, fallback } = FONTS[design.font];
    const standIn = STAND_INS[fallback.endsWith('sans-serif') ? 'sans' : 'serif'];
    this.#fonts = `${family},${standIn.anywhere}`;
    this.fontInWord = standIn.inWord;
    this.#colours = { light: coloursOf(design, 'light'), dark: coloursOf(design, 'dark') };
    this.corners = CORNERS[design.corners];
    this.direction = directionOf(locale);
    this.start = this.direction === 'ltr' ? 'left' : 'right';
    this.end = this.direction === 'ltr' ? 'right' : 'left';
  }

  /** The light colours inline, where every program keeps them, and classes for the dark ones. */
  paint(paint: Paint, declarations: Declarations = {}): Attributes {
    const painted = Object.entries(paint);
    const light = painted.map(([property, name]) => [property, this.#colours.light[name]]);
    return {
      class: painted.map(([property, name]) => classFor(property, name)).join(' '),
      style: styleOf({ ...declarations, ...Object.fromEntries(light) }),
    };
  }

  /** Nothing is left to inherit, because mail programs put their own styles in between. */
  lettering(size: number, lineHeight: number): Declarations {
    return {
      'font-family': this.#fonts,
      'font-size': `${size}px`,
      'mso-line-height-rule': 'exactly',
      'line-height': `${lineHeight}px`,
      'word-break': 'break-word',
    };
  }

  darkRules(): string {
    const rules = Object.entries(PAINTS).flatMap(([property, names]) =>
      names.map(
        (name) =>
          `.${classFor(property, name)}{${property}:${this.#colours.dark[name]} !important}`,
      ),
    );
    return rules.join('');
  }
}

export function styleOf(declarations: Declarations): string {
  return Object.entries(declarations)
    .map(([property, value]) => `${property}:${value}`)
    .join(';');
}

function classFor(property: string, colour: string): string {
  return `${property}-${colour}`;
}

function coloursOf(design: KitDesign, scheme: Scheme): Colours {
  const palette = paletteOf(design, scheme);
  return { ...palette, tint: tintOf(palette) };
}
