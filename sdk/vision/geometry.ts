export type Point = [x: number, y: number];

/** Clockwise from the top left. */
export type Quad = [Point, Point, Point, Point];

export function distance([ax, ay]: Point, [bx, by]: Point): number {
  return Math.hypot(bx - ax, by - ay);
}

export function mapQuad(quad: Quad, move: (corner: Point, index: number) => Point): Quad {
  return quad.map(move) as Quad;
}

/** Twice the area of a triangle: positive where its corners run clockwise on a screen. */
function turn([ax, ay]: Point, [bx, by]: Point, [cx, cy]: Point): number {
  return (bx - ax) * (cy - ay) - (by - ay) * (cx - ax);
}

export function areaOf([a, b, c, d]: Quad): number {
  return (turn(a, b, c) + turn(a, c, d)) / 2;
}

/** Whether a flat rectangle, seen from its front, could look like this. */
export function isConvex([a, b, c, d]: Quad): boolean {
  return [turn(a, b, c), turn(b, c, d), turn(c, d, a), turn(d, a, b)].every((size) => size > 0);
}
