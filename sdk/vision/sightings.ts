import type { Sighting } from './fit.ts';
import type { Frame } from './frame.ts';
import { blankGrey, type Grey, sample } from './grey.ts';
import { project } from './homography.ts';
import type { Layer, PlacedPatch } from './layers.ts';
import { type Shift, searchPatch } from './patch-search.ts';
import { PATCH_SIDE } from './patches.ts';
import { magnification, type Pose, stretchAt } from './plane.ts';

export interface Search {
  /** How far to look around each patch, in the layer's pixels. */
  reach: number;
  /** How many patches to look for. */
  most: number;
}

/** Looks for a layer's patches near where a pose puts them. Those not found are null. */
export function sightPatches(
  frame: Frame,
  layer: Layer,
  pose: Pose,
  search: Search,
): (Sighting | null)[] {
  const side = PATCH_SIDE + 2 * search.reach;
  const window = blankGrey(side, side);
  const inView = layer.patches.filter((patch) => isInView(patch, layer, pose, frame.image));

  return spreadOut(inView, search.most).map((patch) => {
    fillWindow(window, frame, layer, pose, patch);
    const shift = searchPatch(patch, window);
    return shift && toSighting(patch, shift, layer);
  });
}

function isInView({ u, v }: PlacedPatch, layer: Layer, pose: Pose, image: Grey): boolean {
  const [x, y] = project(pose, u, v);
  const margin = (magnification(stretchAt(pose, u, v)) * layer.stepU * PATCH_SIDE) / 2;
  return Math.min(x, y, image.width - x, image.height - y) > margin;
}

function spreadOut<Item>(items: Item[], most: number): Item[] {
  const share = most / items.length;
  return items.filter((_, at) => Math.floor((at + 1) * share) > Math.floor(at * share));
}

/** Draws the frame around a patch as the poster would look from straight ahead. */
function fillWindow(
  window: Grey,
  frame: Frame,
  layer: Layer,
  pose: Pose,
  patch: PlacedPatch,
): void {
  const step = magnification(stretchAt(pose, patch.u, patch.v)) * layer.stepU;
  // The copy whose pixels are nearest in size to the layer's.
  const octave = Math.min(4, Math.max(0, Math.floor(Math.log2(step) + 0.4)));
  const image = frame.octave(octave);
  const shrunk = 1 / 2 ** octave;
  const { data, width: side } = window;
  const [a, b, c, d, e, f, g, h] = pose;

  for (let row = 0; row < side; row++) {
    const v = patch.v + (row - (side - 1) / 2) * layer.stepV;
    for (let column = 0; column < side; column++) {
      const u = patch.u + (column - (side - 1) / 2) * layer.stepU;
      const scale = shrunk / (g * u + h * v + 1);
      data[row * side + column] = sample(
        image,
        (a * u + b * v + c) * scale,
        (d * u + e * v + f) * scale,
      );
    }
  }
}

function toSighting(
  { u, v, texture }: PlacedPatch,
  shift: Shift,
  { stepU, stepV }: Layer,
): Sighting {
  const [xx, xy, yy] = texture;
  const strongest = (xx + yy + Math.sqrt((xx - yy) ** 2 + 4 * xy * xy)) / 2;
  const unit = strongest * stepU * stepV;
  return {
    u,
    v,
    seenU: u + shift.x * stepU,
    seenV: v + shift.y * stepV,
    sureness: [xx / unit, xy / unit, yy / unit],
    // A close likeness is also a precise one.
    weight: 0.2 / (1.05 - shift.likeness),
  };
}
