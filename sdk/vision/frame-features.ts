import { findBlobs } from './blobs.ts';
import { describe, type Feature } from './descriptor.ts';
import { blur, thin } from './filters.ts';
import type { Frame } from './frame.ts';

export interface FrameFeature extends Feature {
  /** The frame's pixels to one of the shrunken copy in which it was found. */
  scale: number;
}

/** For each copy of the frame, √2 smaller than the last, the cell that yields two features. */
const COARSE_CELLS = [16, 14, 12, 12];
const FINE_CELLS = [26, 20];

/** From half size down. These cost little, and find a poster that is near. */
export function coarseFeatures(frame: Frame): FrameFeature[] {
  return featuresFrom(frame, 1, COARSE_CELLS);
}

/** At full size, for a poster that is far off. */
export function fineFeatures(frame: Frame): FrameFeature[] {
  return featuresFrom(frame, 0, FINE_CELLS);
}

function featuresFrom(frame: Frame, octave: number, cells: number[]): FrameFeature[] {
  const features: FrameFeature[] = [];
  let image = frame.octave(octave);
  // Halving averages away the lens's own softness, which the views of a target allow for.
  if (octave > 0) image = blur(image);
  cells.forEach((cell, level) => {
    const scale = 2 ** (octave + level / 2);
    image = blur(level === 0 ? image : thin(image, Math.SQRT2));
    for (const blob of findBlobs(image, cell)) {
      const { x, y, strength, bright, angle, descriptor } = describe(image, blob);
      features.push({ x: x * scale, y: y * scale, strength, bright, angle, descriptor, scale });
    }
  });
  return features;
}
