import { fitCorrection, squaredMiss } from './fit.ts';
import type { Frame } from './frame.ts';
import type { Layers } from './layers.ts';
import { compose, magnification, type Pose, stretchAt } from './plane.ts';
import { type Search, sightPatches } from './sightings.ts';

export interface Alignment {
  pose: Pose;
  /** How many patches were found where the pose puts them, and their share of those in view. */
  agreeing: number;
  share: number;
}

interface Pass extends Search {
  /** The frame's pixels to one of the layer's. */
  coarseness: number;
  /** The share of patches that proves the poster to be there. Coarse ones agree by chance more. */
  proof: number;
}

const WIDE: Pass = { coarseness: 4, reach: 4, most: 40, proof: 0.52 };
const MIDDLE: Pass = { coarseness: 2.2, reach: 2, most: 60, proof: 0.4 };
const FINE: Pass = { coarseness: 1.3, reach: 0, most: 110, proof: 0.36 };

/** So many patches can be made to agree with anything, and prove nothing. */
const FREE_PATCHES = 9;
/** Below this share, a pose is not worth more work. */
const HOPELESS = 0.2;
const NEARLY_ALL = 0.8;
/** In the frame's pixels, as the side of a square. */
const SMALLEST_POSTER = 30;
/** In the layer's pixels. */
const AGREEMENT = 0.8;

/**
 * Moves a rough pose until the poster's patches lie on the frame's, or gives null if they cannot.
 * This one step checks a detection, sharpens it, and follows the poster from frame to frame.
 */
export function align(frame: Frame, layers: Layers, guess: Pose): Alignment | null {
  const run = (pose: Pose, pass: Pass): Alignment => alignOnce(frame, layers, pose, pass);

  let wide = run(guess, WIDE);
  if (wide.share < HOPELESS) return null;
  let middle = run(wide.pose, MIDDLE);
  // Where only a part fitted, the rest may be within reach now.
  for (let round = 0; round < 3 && middle.share >= HOPELESS && middle.share < NEARLY_ALL; round++) {
    const wider = run(middle.pose, WIDE);
    const next = run(wider.pose, MIDDLE);
    if (next.agreeing <= middle.agreeing) break;
    [wide, middle] = [wider, next];
  }
  if (middle.share < HOPELESS) return null;

  const fine = run(middle.pose, FINE);
  if (proves(fine, FINE)) return fine;
  // Blur and darkness wipe out the finer detail.
  if (proves(middle, MIDDLE)) return middle;
  return proves(wide, WIDE) ? wide : null;
}

/** A short cut for a pose that is probably within a few pixels: null if it was not. */
export function alignNearby(frame: Frame, layers: Layers, guess: Pose): Alignment | null {
  const middle = alignOnce(frame, layers, guess, { ...MIDDLE, most: 40 });
  if (!proves(middle, MIDDLE)) return null;
  const fine = alignOnce(frame, layers, middle.pose, { ...FINE, most: 80 });
  return proves(fine, FINE) ? fine : middle;
}

function proves({ agreeing, share }: Alignment, { proof }: Pass): boolean {
  return share * (1 - FREE_PATCHES / agreeing) >= proof;
}

function alignOnce(frame: Frame, layers: Layers, pose: Pose, pass: Pass): Alignment {
  const size = magnification(stretchAt(pose, 0, 0));
  if (!(size > SMALLEST_POSTER)) return { pose, agreeing: 0, share: 0 };

  const sought = sightPatches(frame, layers(size / pass.coarseness), pose, pass);
  const sightings = sought.filter((sighting) => sighting !== null);
  const correction = fitCorrection(sightings, [2 * pass.reach + 1, pass.reach / 2 + 0.7, 0.7]);
  const agreeing = sightings.filter((one) => squaredMiss(one, correction) < AGREEMENT ** 2).length;
  return {
    pose: compose(pose, correction),
    agreeing,
    share: agreeing / Math.max(1, sought.length),
  };
}
