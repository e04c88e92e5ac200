export interface Font {
  family: string;
  /** What stands in for it on a page that does not load it. */
  fallback: string;
}

const SANS = 'system-ui,sans-serif';

/** Each id is the name of its `@fontsource` package. All are under the SIL Open Font License. */
export const FONTS = {
  // not-a-message: a font's name.
  'open-sans': { family: 'Open Sans', fallback: SANS },
  // not-a-message: a font's name.
  'dm-sans': { family: 'DM Sans', fallback: SANS },
  // not-a-message: a font's name.
  poppins: { family: 'Poppins', fallback: SANS },
  // not-a-message: a font's name.
  nunito: { family: 'Nunito', fallback: SANS },
  // not-a-message: a font's name.
  'space-grotesk': { family: 'Space Grotesk', fallback: SANS },
  // not-a-message: a font's name.
  lora: { family: 'Lora', fallback: 'Georgia,serif' },
} satisfies Record<string, Font>;

export type FontId = keyof typeof FONTS;

export const FONT_IDS = Object.keys(FONTS) as FontId[];

/** As the value of `font-family`. */
export function fontStack(id: FontId): string {
  return `"${FONTS[id].family}",${FONTS[id].fallback}`;
}

export function fontFolder(font: string): string {
  return `/fonts/${font}`;
}

/** The stylesheet that declares a font. */
export function fontSheetPath(font: string): string {
  return `${fontFolder(font)}/font.css`;
}

/** What a partner pastes to have the font on their own page. */
export function fontSnippet(host: string, font: FontId): string {
  return `<link rel="stylesheet" href="${host}${fontSheetPath(font)}">`;
}
