/** Red, green and blue, each from 0 to 1. */
export type Rgb = [number, number, number];

/** How a phone's picture or clip states its colours, where that is not sRGB. */
export interface ColourSpace {
  gamut: 'bt709' | 'p3' | 'bt2020';
  /** `hlg` and `pq` are the two kinds of HDR. */
  transfer: 'sdr' | 'hlg' | 'pq';
}

/** From each gamut's light to BT.709's, which sRGB shares. */
const TO_BT709: Record<ColourSpace['gamut'], [Rgb, Rgb, Rgb]> = {
  bt709: [
    [1, 0, 0],
    [0, 1, 0],
    [0, 0, 1],
  ],
  p3: [
    [1.2249, -0.2249, 0],
    [-0.0421, 1.0421, 0],
    [-0.0196, -0.0786, 1.0982],
  ],
  bt2020: [
    [1.6605, -0.5876, -0.0729],
    [-0.1246, 1.1329, -0.0083],
    [-0.0182, -0.1006, 1.1188],
  ],
};

const DISPLAY_GAMMA = 2.4;

/** Light is measured here in whites: a sheet of paper in an HDR scene, by BT.2408. */
const WHITE_NITS = 203;
const PEAK = 1000 / WHITE_NITS;
/** Anything darker than this, such as a face, keeps its level. */
const KNEE = 0.4;

export function isStandard({ gamut, transfer }: ColourSpace): boolean {
  return gamut === 'bt709' && transfer === 'sdr';
}

/** The colour that looks the same on an ordinary screen, or as near as one can show. */
export function toStandardColour(signal: Rgb, { gamut, transfer }: ColourSpace): Rgb {
  const stated = LIGHT_OF[transfer](signal);
  const light = TO_BT709[gamut].map((row) => Math.max(0, dot(row, stated)));
  if (transfer === 'sdr') return light.map((level) => srgbSignal(Math.min(1, level))) as Rgb;

  // One factor for all three channels keeps the hue.
  const dimming = highlightDimming(Math.max(...light));
  return light.map((level) => Math.min(1, level * dimming) ** (1 / DISPLAY_GAMMA)) as Rgb;
}

/** The curves and their constants are those of sRGB and BT.2100. */
const LIGHT_OF: Record<ColourSpace['transfer'], (signal: Rgb) => number[]> = {
  sdr: (signal) => signal.map(srgbLight),

  // The display's gamma goes on each channel, as in zimg, which keeps a phone's colours as rich.
  hlg: (signal) =>
    signal.map((level) => {
      const scene =
        level <= 0.5 ? level ** 2 / 3 : (Math.exp((level - 0.559911) / 0.178833) + 0.284669) / 12;
      return PEAK * scene ** 1.2;
    }),

  pq: (signal) =>
    signal.map((level) => {
      const root = level ** (1 / 78.84375);
      const ratio = Math.max(0, root - 0.8359375) / (18.8515625 - 18.6875 * root);
      return (10_000 * ratio ** (1 / 0.1593017578125)) / WHITE_NITS;
    }),
};

export function srgbLight(signal: number): number {
  return signal <= 0.04045 ? signal / 12.92 : ((signal + 0.055) / 1.055) ** 2.4;
}

export function srgbSignal(light: number): number {
  return light <= 0.0031308 ? light * 12.92 : 1.055 * light ** (1 / 2.4) - 0.055;
}

/** Leaves the knee without a kink, and reaches 1 at the peak. */
function highlightDimming(level: number): number {
  if (level <= KNEE) return 1;
  const excess = level - KNEE;
  const bend = 1 / (1 - KNEE) - 1 / (PEAK - KNEE);
  return (KNEE + excess / (1 + excess * bend)) / level;
}

export function dot([red, green, blue]: Rgb, [r = 0, g = 0, b = 0]: number[]): number {
  return red * r + green * g + blue * b;
}
