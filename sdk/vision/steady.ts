import { distance, mapQuad, type Quad } from './geometry.ts';

/** In pixels. A step this long is movement, and is followed at once. */
const MOVEMENT = 1;
const LEAST_FOLLOWING = 0.15;

/** Calms the tremble that noise gives a poster at rest. It never lags by as much as half a pixel. */
export function steady(shown: Quad, measured: Quad): Quad {
  const step = Math.max(...measured.map((corner, at) => distance(corner, shown[at] ?? corner)));
  const following = Math.min(1, LEAST_FOLLOWING + (step / MOVEMENT) ** 2);
  return mapQuad(measured, ([x, y], at) => {
    const [fromX, fromY] = shown[at] ?? [x, y];
    return [fromX + (x - fromX) * following, fromY + (y - fromY) * following];
  });
}
