import type { Grey } from './grey.ts';

/** A spot that is lighter or darker than all that surrounds it. Blur leaves it where it is. */
export interface Blob {
  x: number;
  y: number;
  strength: number;
  bright: boolean;
}

const BORDER = 5;
/** Below this, a blob is the sensor's noise. */
const WEAKEST = 4.5;

/** The strongest bright blob and the strongest dark one in each square cell of a blurred image. */
export function findBlobs(image: Grey, cell: number): Blob[] {
  const { data, width, height } = image;
  const strengths = blobStrengths(image);
  const blobs: Blob[] = [];

  for (let top = BORDER; top < height - BORDER; top += cell) {
    for (let left = BORDER; left < width - BORDER; left += cell) {
      const bottom = Math.min(top + cell, height - BORDER);
      const across = Math.min(cell, width - BORDER - left);
      const dark = { at: 0, strength: WEAKEST, bright: false };
      const bright = { at: 0, strength: WEAKEST, bright: true };
      let toBeat = WEAKEST;

      for (let y = top; y < bottom; y++) {
        for (let at = y * width + left, end = at + across; at < end; at++) {
          const strength = strengths[at] ?? 0;
          if (strength <= toBeat) continue;
          const isBright = 2 * (data[at] ?? 0) > (data[at - 2] ?? 0) + (data[at + 2] ?? 0);
          const leader = isBright ? bright : dark;
          if (strength <= leader.strength || !isPeak(strengths, at, width)) continue;
          leader.at = at;
          leader.strength = strength;
          toBeat = Math.min(dark.strength, bright.strength);
        }
      }
      for (const leader of [dark, bright]) {
        if (leader.at > 0) blobs.push(blobAt(strengths, leader.at, width, leader.bright));
      }
    }
  }
  return blobs;
}

function blobAt(strengths: Float32Array, at: number, width: number, bright: boolean): Blob {
  return {
    x: (at % width) + 0.5 + peakOffset(strengths, at, 1),
    y: Math.floor(at / width) + 0.5 + peakOffset(strengths, at, width),
    strength: strengths[at] ?? 0,
    bright,
  };
}

/** The determinant of the Hessian: large where brightness curves the same way in every direction. */
function blobStrengths({ data, width }: Grey): Float32Array {
  const strengths = new Float32Array(data.length);
  const down = 2 * width;
  const end = data.length - down - 2;
  for (let at = down + 2; at < end; at++) {
    const twice = 2 * (data[at] ?? 0);
    const xx = (data[at - 2] ?? 0) + (data[at + 2] ?? 0) - twice;
    const yy = (data[at - down] ?? 0) + (data[at + down] ?? 0) - twice;
    const falling = (data[at - width - 1] ?? 0) + (data[at + width + 1] ?? 0);
    const xy = falling - (data[at - width + 1] ?? 0) - (data[at + width - 1] ?? 0);
    strengths[at] = xx * yy - xy * xy;
  }
  return strengths;
}

function isPeak(values: Float32Array, at: number, width: number): boolean {
  const value = values[at] ?? 0;
  return (
    value > (values[at - 1] ?? 0) &&
    value >= (values[at + 1] ?? 0) &&
    value > (values[at - width] ?? 0) &&
    value >= (values[at + width] ?? 0) &&
    value > (values[at - width - 1] ?? 0) &&
    value > (values[at - width + 1] ?? 0) &&
    value >= (values[at + width - 1] ?? 0) &&
    value >= (values[at + width + 1] ?? 0)
  );
}

/** Where a parabola through a peak and its two neighbours has its top. */
function peakOffset(values: Float32Array, at: number, step: number): number {
  const before = values[at - step] ?? 0;
  const after = values[at + step] ?? 0;
  return (after - before) / (2 * (2 * (values[at] ?? 0) - before - after));
}
