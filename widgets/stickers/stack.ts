import { sumOf } from '../../sdk/model/reports/sum.ts';

const GAP_PIXELS = 12;

export interface Stacked {
  /** From the middle of the room down to the box's own middle. */
  shift: number;
  scale: number;
}

/** Stands boxes of these heights in a centred column, and shrinks them all if it is too tall. */
export function stack(heights: number[], room: number): Stacked[] {
  const total = sumOf(heights) + GAP_PIXELS * (heights.length - 1);
  const scale = room > 0 && total > room ? room / total : 1;
  let top = -total / 2;
  return heights.map((height) => {
    const shift = (top + height / 2) * scale;
    top += height + GAP_PIXELS;
    return { shift, scale };
  });
}
