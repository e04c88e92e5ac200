import { dot, type Rgb, srgbLight, srgbSignal } from '../media/colour-space.ts';

/** A colour in OKLCH, where a change of lightness keeps the hue as the eye sees it. */
export interface Shade {
  /** From 0 to 1. */
  lightness: number;
  chroma: number;
  /** In radians. */
  hue: number;
}

type Matrix = [Rgb, Rgb, Rgb];

// The matrices are those that define Oklab.
const LIGHT_TO_CONES: Matrix = [
  [0.4122214708, 0.5363325363, 0.0514459929],
  [0.2119034982, 0.6806995451, 0.1073969566],
  [0.0883024619, 0.2817188376, 0.6299787005],
];
const CONES_TO_LAB: Matrix = [
  [0.2104542553, 0.793617785, -0.0040720468],
  [1.9779984951, -2.428592205, 0.4505937099],
  [0.0259040371, 0.7827717662, -0.808675766],
];
const LAB_TO_CONES: Matrix = [
  [1, 0.3963377774, 0.2158037573],
  [1, -0.1055613458, -0.0638541728],
  [1, -0.0894841775, -1.291485548],
];
const CONES_TO_LIGHT: Matrix = [
  [4.0767416621, -3.3077115913, 0.2309699292],
  [-1.2684380046, 2.6097574011, -0.3413193965],
  [-0.0041960863, -0.7034186147, 1.707614701],
];

const LUMINANCE: Rgb = [0.2126, 0.7152, 0.0722];
const CHROMA_STEP = 0.002;
/** Less than a byte can tell. */
const ROUNDING = 0.0001;

function times(matrix: Matrix, values: number[]): Rgb {
  return matrix.map((row) => dot(row, values)) as Rgb;
}

export function rgbOf(hex: string): Rgb {
  return [1, 3, 5].map((start) => Number.parseInt(hex.slice(start, start + 2), 16) / 255) as Rgb;
}

export function hexOf(rgb: number[]): string {
  const bytes = rgb.map((level) => Math.round(Math.min(1, Math.max(0, level)) * 255));
  return `#${bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('')}`;
}

export function shadeOf(rgb: Rgb): Shade {
  const cones = times(LIGHT_TO_CONES, rgb.map(srgbLight)).map(Math.cbrt);
  const [lightness, a, b] = times(CONES_TO_LAB, cones);
  return { lightness, chroma: Math.hypot(a, b), hue: Math.atan2(b, a) };
}

/** It gives up as much chroma as a screen cannot show. */
export function hexOfShade({ lightness, chroma, hue }: Shade): string {
  const lab = [lightness, chroma * Math.cos(hue), chroma * Math.sin(hue)];
  const cones = times(LAB_TO_CONES, lab).map((root) => root ** 3);
  const light = times(CONES_TO_LIGHT, cones);
  const fits = light.every((level) => level >= -ROUNDING && level <= 1 + ROUNDING);
  if (fits || chroma <= 0) return hexOf(light.map(srgbSignal));
  return hexOfShade({ lightness, chroma: Math.max(0, chroma - CHROMA_STEP), hue });
}

/** As WCAG measures it, from 1 to 21. */
export function contrastOf(one: Rgb, other: Rgb): number {
  const levels = [one, other].map((rgb) => dot(LUMINANCE, rgb.map(srgbLight)) + 0.05);
  return Math.max(...levels) / Math.min(...levels);
}
