import { shrinkToArea } from './filters.ts';
import type { Grey } from './grey.ts';
import { choosePatches, PATCH_SIDE, type Patch } from './patches.ts';
import { planeSize } from './plane.ts';

/** The poster at one size, as patches to look for. */
export interface Layer {
  /** A pixel's sides in the plane. They differ a little, as a picture's sides are whole numbers. */
  stepU: number;
  stepV: number;
  patches: PlacedPatch[];
}

/** With its middle, in the plane. */
export type PlacedPatch = Patch & { u: number; v: number };

/** Gives the layer that has about so many pixels to one unit of the plane. */
export type Layers = (size: number) => Layer;

const SMALLEST = 44;

/** Each layer is √2 smaller than the last, and is made when first needed. */
export function createLayers(picture: Grey): Layers {
  const area = picture.width * picture.height;
  const last = Math.max(0, Math.round(Math.log2(area / SMALLEST ** 2)));
  const layers: Layer[] = [];
  return (size) => {
    const index = Math.min(last, Math.max(0, Math.round(Math.log2(area / size ** 2))));
    layers[index] ??= makeLayer(picture, area / 2 ** index);
    return layers[index];
  };
}

function makeLayer(picture: Grey, area: number): Layer {
  const plane = planeSize(picture);
  const image = shrinkToArea(picture, area);
  const [stepU, stepV] = [plane.width / image.width, plane.height / image.height];
  const patches = choosePatches(image).map((patch) => ({
    ...patch,
    u: (patch.left + PATCH_SIDE / 2 - image.width / 2) * stepU,
    v: (patch.top + PATCH_SIDE / 2 - image.height / 2) * stepV,
  }));
  return { stepU, stepV, patches };
}
