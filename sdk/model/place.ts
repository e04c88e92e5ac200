/** A point on the poster, from 0 at its top left to 1 at its bottom right. */
export interface Place {
  x: number;
  y: number;
}

/** A rectangle on the poster, by its top-left corner, in the same measure. */
export interface Area extends Place {
  width: number;
  height: number;
}

export const WHOLE_POSTER: Area = { x: 0, y: 0, width: 1, height: 1 };
