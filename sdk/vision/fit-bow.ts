import type { Size } from '../model/media/image-size.ts';
import { sumOf } from '../model/reports/sum.ts';
import { type Bow, type Placement, possibleBows } from './bow.ts';
import { fitCorrection, type Sighting, squaredMiss } from './fit.ts';

/** A bow always fits a little better. To be believed, it must leave only this share of the misfit. */
const WORTH_A_BOW = 0.65;
/** The same for paper that was bowed before. */
const WORTH_KEEPING = 0.9;
/** In the layer's pixels. A miss well under this is noise, and one well over it is a false match. */
const MISFIT = 0.5;
/** Added to each sighting's misfit, so that nothing is gained by fitting noise. */
const NOISE = 0.05;

/** As `fitCorrection`, but it also decides whether paper of this size is bowed, and which way. */
export function fitFlatOrBowed(
  sightings: Sighting[],
  tolerances: number[],
  plane: Size,
  before: Bow | undefined,
): Placement {
  function misfitOf(correction: Placement): number {
    const misses = sightings.map((one) => squaredMiss(one, correction));
    return sumOf(misses.map((miss) => NOISE + miss / (miss + MISFIT * MISFIT)));
  }

  let best = fitCorrection(sightings, tolerances);
  let toBeat = misfitOf(best) * (before ? WORTH_KEEPING : WORTH_A_BOW);
  for (const bow of possibleBows(plane)) {
    const correction = fitCorrection(sightings, tolerances, bow);
    const misfit = misfitOf(correction);
    if (misfit < toBeat) {
      best = correction;
      toBeat = misfit;
    }
  }
  return best;
}
