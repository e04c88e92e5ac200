import type { Grey } from './grey.ts';

export const PATCH_SIDE = 11;
export const PATCH_AREA = PATCH_SIDE * PATCH_SIDE;

/** A small square of the poster that is worth looking for, by its top-left pixel. */
export interface Patch {
  left: number;
  top: number;
  /** Its pixels, less their mean and scaled to length 1, so that lighting does not matter. */
  levels: Float32Array;
  /** How `levels` change to the right and downwards. */
  slopesX: Float32Array;
  slopesY: Float32Array;
  /** The sums of the slopes' products, which tell in which directions it can be placed. */
  texture: Texture;
}

type Texture = [xx: number, xy: number, yy: number];

const CELLS = 200;
const SMALLEST_CELL = 6;
const STRIDE = 3;
/** What an edge is worth beside a corner. */
const EDGE_WORTH = 0.03;
/** As the mean squared slope, in grey levels a pixel. */
const LEAST_WORTH = 3;

/** The best patch in each cell of a grid, where there is any detail. */
export function choosePatches(image: Grey): Patch[] {
  const { width, height } = image;
  const cell = Math.max(SMALLEST_CELL, Math.sqrt((width * height) / CELLS));
  const best = new Map<number, { left: number; top: number; worth: number }>();
  for (let top = 1; top + PATCH_SIDE < height; top += STRIDE) {
    for (let left = 1; left + PATCH_SIDE < width; left += STRIDE) {
      const key = Math.floor(top / cell) * width + Math.floor(left / cell);
      const worth = worthOf(image, left, top);
      if (worth > (best.get(key)?.worth ?? LEAST_WORTH)) best.set(key, { left, top, worth });
    }
  }
  return [...best.values()].map(({ left, top }) => cutPatch(image, left, top));
}

/** Mostly the slope in its weakest direction: a corner is worth far more than an edge. */
function worthOf({ data, width }: Grey, left: number, top: number): number {
  let xx = 0;
  let xy = 0;
  let yy = 0;
  // Detail on the rim would slip out of the patch.
  for (let y = top + 1; y < top + PATCH_SIDE - 1; y++) {
    for (let x = 1, at = y * width + left + 1; x < PATCH_SIDE - 1; x++, at++) {
      const across = (data[at + 1] ?? 0) - (data[at - 1] ?? 0);
      const down = (data[at + width] ?? 0) - (data[at - width] ?? 0);
      xx += across * across;
      xy += across * down;
      yy += down * down;
    }
  }
  const weakest = (xx + yy - Math.sqrt((xx - yy) ** 2 + 4 * xy * xy)) / 2;
  return (weakest + EDGE_WORTH * (xx + yy)) / (4 * (PATCH_SIDE - 2) ** 2);
}

function cutPatch({ data, width }: Grey, left: number, top: number): Patch {
  const centred = (read: (at: number) => number): Float32Array => {
    const values = new Float32Array(PATCH_AREA).map((_, index) =>
      read((top + Math.floor(index / PATCH_SIDE)) * width + left + (index % PATCH_SIDE)),
    );
    const mean = values.reduce((sum, value) => sum + value) / PATCH_AREA;
    return values.map((value) => value - mean);
  };
  const raw = centred((at) => data[at] ?? 0);
  const length = Math.sqrt(dot(raw, raw)) || 1;
  const levels = raw.map((value) => value / length);

  const slopes = (step: number): Float32Array => {
    const slope = centred((at) => ((data[at + step] ?? 0) - (data[at - step] ?? 0)) / (2 * length));
    // The part that looks like a change of contrast says nothing about position.
    const shared = dot(slope, levels);
    return slope.map((value, at) => value - shared * (levels[at] ?? 0));
  };
  const [slopesX, slopesY] = [slopes(1), slopes(width)];
  const texture: Texture = [dot(slopesX, slopesX), dot(slopesX, slopesY), dot(slopesY, slopesY)];
  return { left, top, levels, slopesX, slopesY, texture };
}

function dot(first: Float32Array, second: Float32Array): number {
  let sum = 0;
  for (let at = 0; at < first.length; at++) sum += (first[at] ?? 0) * (second[at] ?? 0);
  return sum;
}
