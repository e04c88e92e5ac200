/** A point on the poster, from 0 at its top left to 1 at its bottom right. */
export interface Place {
  /**
   * From 0 at the left edge to 1 at the right.
   * @example 0.25
   */
  x: number;
  /**
   * From 0 at the top edge to 1 at the bottom.
   * @example 0.25
   */
  y: number;
}

/** A rectangle on the poster, by its top-left corner, in the same measure. */
export interface Area extends Place {
  /**
   * Its width, as a share of the whole.
   * @example 0.5
   */
  width: number;
  /**
   * Its height, as a share of the whole.
   * @example 0.5
   */
  height: number;
}

export const WHOLE_POSTER: Area = { x: 0, y: 0, width: 1, height: 1 };

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

export function onPoster({ x, y }: Place): Place {
  return { x: clamp(x, 0, 1), y: clamp(y, 0, 1) };
}

/** The rows are a pin apart on a square poster at a phone's width. */
const SPOTS: Place[] = [0.9, 0.74, 0.58, 0.42].flatMap((y) =>
  [0.5, 0.2, 0.8].map((x) => ({ x, y })),
);

/** A place for something new, low on the poster and clear of what is there. */
export function freePlace(taken: Place[]): Place {
  const isFree = (spot: Place): boolean =>
    taken.every(({ x, y }) => Math.hypot(x - spot.x, y - spot.y) > 0.1);
  return SPOTS.find(isFree) ?? { x: 0.5, y: 0.26 };
}
