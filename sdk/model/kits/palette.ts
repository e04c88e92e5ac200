import type { Rgb } from '../media/colour-space.ts';
import type { KitDesign } from './brand-kit.ts';
import { contrastOf, hexOf, hexOfShade, rgbOf, type Shade, shadeOf } from './shades.ts';

export type Scheme = 'light' | 'dark';

/** Colours such as `#0b6b4f`, by the names of their design tokens. */
export type Palette = Record<
  'primary' | 'on-primary' | 'background' | 'surface' | 'text' | 'muted' | 'border',
  string
>;

type Neutral = Exclude<keyof Palette, 'primary'>;

/** What WCAG asks of text at level AA. */
export const LEAST_CONTRAST = 4.5;

/** The default theme's neutrals, which a kit turns to its own hue. */
const NEUTRALS: Record<Scheme, Record<Neutral, [lightness: number, chroma: number]>> = {
  light: {
    'on-primary': [1, 0],
    background: [0.984, 0.004],
    surface: [1, 0],
    text: [0.22, 0.016],
    muted: [0.48, 0.02],
    border: [0.915, 0.01],
  },
  dark: {
    'on-primary': [0.19, 0.03],
    background: [0.165, 0.008],
    surface: [0.215, 0.012],
    text: [0.96, 0.006],
    muted: [0.74, 0.018],
    border: [0.315, 0.016],
  },
};

/** A colour with this chroma tints the neutrals fully. */
const VIVID = 0.08;
/** Below this, a colour is a black or a grey. */
const GREY = 0.02;
/** On near-black, a colour that is only just readable looks dull. */
const LIGHTNESS_ON_DARK = { colour: 0.76, grey: 0.93 };
const LIGHTNESS_STEP = 0.005;
/** How much of the colour is in `--_tint`, the ground on which it is hardest to read. */
const TINT = 0.1;

/** All that one colour implies. Every text in it is readable on every ground in it. */
export function paletteOf(
  { colour, darkColour }: Pick<KitDesign, 'colour' | 'darkColour'>,
  scheme: Scheme,
): Palette {
  const wanted = scheme === 'light' ? colour : (darkColour ?? forDarkMode(colour));
  const neutrals = neutralsFor(shadeOf(rgbOf(wanted)), scheme);
  return { primary: readableOn(rgbOf(neutrals.surface), rgbOf(wanted), scheme), ...neutrals };
}

function forDarkMode(colour: string): string {
  const shade = shadeOf(rgbOf(colour));
  const lightness = LIGHTNESS_ON_DARK[shade.chroma < GREY ? 'grey' : 'colour'];
  return shade.lightness < lightness ? hexOfShade({ ...shade, lightness }) : colour;
}

function neutralsFor({ chroma, hue }: Shade, scheme: Scheme): Record<Neutral, string> {
  const strength = Math.min(1, chroma / VIVID);
  const entries = Object.entries(NEUTRALS[scheme]).map(([name, [lightness, most]]) => [
    name,
    hexOfShade({ lightness, chroma: most * strength, hue }),
  ]);
  return Object.fromEntries(entries);
}

/** The colour itself, or else the nearest shade of it that can be read. */
function readableOn(surface: Rgb, colour: Rgb, scheme: Scheme): string {
  const shade = shadeOf(colour);
  let hex = hexOf(colour);
  while (!isReadable(rgbOf(hex), surface)) {
    shade.lightness += scheme === 'light' ? -LIGHTNESS_STEP : LIGHTNESS_STEP;
    hex = hexOfShade(shade);
  }
  return hex;
}

function isReadable(ink: Rgb, surface: Rgb): boolean {
  // As a screen shows it, in whole bytes.
  return contrastOf(ink, rgbOf(tinted(surface, ink))) >= LEAST_CONTRAST;
}

/** What `--_tint` comes to, for where CSS cannot mix colours. */
export function tintOf({ surface, primary }: Palette): string {
  return tinted(rgbOf(surface), rgbOf(primary));
}

function tinted(surface: Rgb, ink: Rgb): string {
  return hexOf(surface.map((level, index) => level * (1 - TINT) + (ink[index] ?? 0) * TINT));
}
