import type { Point, Quad } from './geometry.ts';

/** Takes (u, v) to ((a·u + b·v + c) / w, (d·u + e·v + f) / w), where w = g·u + h·v + 1. */
export type Homography = [
  a: number,
  b: number,
  c: number,
  d: number,
  e: number,
  f: number,
  g: number,
  h: number,
];

/** The perspective that puts the unit square's corners on a quadrilateral's. */
export function squareToQuad([[x0, y0], [x1, y1], [x2, y2], [x3, y3]]: Quad): Homography {
  // How far it is from a parallelogram, which needs no perspective.
  const skewX = x0 - x1 + x2 - x3;
  const skewY = y0 - y1 + y2 - y3;
  const determinant = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2);
  const g = (skewX * (y3 - y2) - skewY * (x3 - x2)) / determinant;
  const h = (skewY * (x1 - x2) - skewX * (y1 - y2)) / determinant;
  return [x1 - x0 + g * x1, x3 - x0 + h * x3, x0, y1 - y0 + g * y1, y3 - y0 + h * y3, y0, g, h];
}

export function project(map: Homography, u: number, v: number): Point {
  const depth = map[6] * u + map[7] * v + 1;
  return [(map[0] * u + map[1] * v + map[2]) / depth, (map[3] * u + map[4] * v + map[5]) / depth];
}
