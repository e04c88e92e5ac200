import type { Region } from 'sharp';
import type { Scheme } from '../../sdk/model/kits/palette.ts';
import { contrastOf, hexOf, rgbOf } from '../../sdk/model/kits/shades.ts';
import type { Rgb } from '../../sdk/model/media/colour-space.ts';
import type { Size } from '../../sdk/model/media/image-size.ts';

/** Four bytes to a pixel. */
interface Bitmap extends Size {
  data: Uint8Array;
}

interface Grounds {
  standsOn: Record<Scheme, boolean>;
  /** The colour that it is best seen against. */
  plate: string;
}

const GROUNDS: Record<Scheme, string> = { light: '#ffffff', dark: '#1b1b1b' };
const SEEN_ALPHA = 16;
const INK_ALPHA = 128;
/** A disc fills this much of its box. Such a logo brings its own ground. */
const BADGE_SHARE = 0.75;
const FAINT_CONTRAST = 2;
const MOST_FAINT_SHARE = 0.15;

function alphaAt({ data, width, height }: Bitmap, x: number, y: number): number {
  const isInside = x >= 0 && y >= 0 && x < width && y < height;
  return isInside ? (data[(y * width + x) * 4 + 3] ?? 0) : 0;
}

function colourAt({ data, width }: Bitmap, x: number, y: number): Rgb {
  const start = (y * width + x) * 4;
  return Array.from(data.subarray(start, start + 3), (byte) => byte / 255) as Rgb;
}

function eachPixel(
  bitmap: Bitmap,
  leastAlpha: number,
  visit: (x: number, y: number) => void,
): void {
  for (let y = 0; y < bitmap.height; y++) {
    for (let x = 0; x < bitmap.width; x++) if (alphaAt(bitmap, x, y) >= leastAlpha) visit(x, y);
  }
}

/** What is left without the transparent margin, if anything is. */
export function boxOfInk(bitmap: Bitmap): Region | undefined {
  let [left, top, right, bottom] = [bitmap.width, bitmap.height, -1, -1];
  eachPixel(bitmap, SEEN_ALPHA, (x, y) => {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  });
  return right < 0 ? undefined : { left, top, width: right - left + 1, height: bottom - top + 1 };
}

/** How far its ink goes from its centre. */
export function reachOf(bitmap: Bitmap): number {
  let reach = 1;
  eachPixel(bitmap, SEEN_ALPHA, (x, y) => {
    reach = Math.max(reach, Math.hypot(x - bitmap.width / 2, y - bitmap.height / 2));
  });
  return reach;
}

/** Judged by its outline, which is what touches the ground, and most of which is lettering. */
export function groundsOf(bitmap: Bitmap): Grounds {
  const outline: Rgb[] = [];
  let inked = 0;
  eachPixel(bitmap, INK_ALPHA, (x, y) => {
    inked++;
    const around = Math.min(
      alphaAt(bitmap, x - 1, y),
      alphaAt(bitmap, x + 1, y),
      alphaAt(bitmap, x, y - 1),
      alphaAt(bitmap, x, y + 1),
    );
    if (around < INK_ALPHA) outline.push(colourAt(bitmap, x, y));
  });

  if (inked >= BADGE_SHARE * bitmap.width * bitmap.height) {
    return { standsOn: { light: true, dark: true }, plate: commonest(outline) };
  }
  const onLight = faintShare(outline, GROUNDS.light);
  const onDark = faintShare(outline, GROUNDS.dark);
  const best = onLight <= onDark ? 'light' : 'dark';
  return {
    standsOn: {
      light: best === 'light' || onLight <= MOST_FAINT_SHARE,
      dark: best === 'dark' || onDark <= MOST_FAINT_SHARE,
    },
    plate: GROUNDS[best],
  };
}

function faintShare(colours: Rgb[], ground: string): number {
  const faint = colours.filter((colour) => contrastOf(colour, rgbOf(ground)) < FAINT_CONTRAST);
  return faint.length / Math.max(1, colours.length);
}

function commonest(colours: Rgb[]): string {
  const counts = new Map<string, number>();
  for (const hex of colours.map(hexOf)) counts.set(hex, (counts.get(hex) ?? 0) + 1);
  return [...counts].sort(([, one], [, other]) => other - one)[0]?.[0] ?? GROUNDS.light;
}
