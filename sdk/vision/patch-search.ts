import type { Grey } from './grey.ts';
import { PATCH_AREA, PATCH_SIDE, type Patch } from './patches.ts';

export interface Shift {
  x: number;
  y: number;
  /** The correlation with the patch, up to 1. */
  likeness: number;
}

const LEAST_LIKENESS = 0.65;

/** Finds a patch in a square window a little larger than it: how far it lies from the middle. */
export function searchPatch(patch: Patch, window: Grey): Shift | null {
  const reach = (window.width - PATCH_SIDE) / 2;
  let likeness = LEAST_LIKENESS;
  let best = -1;
  for (let top = 0; top <= 2 * reach; top++) {
    for (let left = 0; left <= 2 * reach; left++) {
      const start = top * window.width + left;
      const found = correlate(patch.levels, window, start);
      if (found > likeness) {
        likeness = found;
        best = start;
      }
    }
  }
  if (best < 0) return null;

  // What is left of the difference, read against the patch's slopes, is the part of a pixel.
  const [xx, xy, yy] = patch.texture;
  const damping = 0.02 * (xx + yy);
  const alongX = correlate(patch.slopesX, window, best) / likeness;
  const alongY = correlate(patch.slopesY, window, best) / likeness;
  const determinant = (xx + damping) * (yy + damping) - xy * xy;
  return {
    x: (best % window.width) - reach - ((yy + damping) * alongX - xy * alongY) / determinant,
    y:
      Math.floor(best / window.width) -
      reach -
      ((xx + damping) * alongY - xy * alongX) / determinant,
    likeness,
  };
}

/** The product of a pattern whose mean is 0 with a part of the window scaled to length 1. */
function correlate(pattern: Float32Array, { data, width }: Grey, start: number): number {
  let sum = 0;
  let squares = 0;
  let product = 0;
  for (let row = 0, index = 0; row < PATCH_SIDE; row++) {
    for (let column = 0, at = start + row * width; column < PATCH_SIDE; column++) {
      const level = data[at++] ?? 0;
      sum += level;
      squares += level * level;
      product += level * (pattern[index++] ?? 0);
    }
  }
  return product / Math.sqrt(squares - (sum * sum) / PATCH_AREA + 1);
}
