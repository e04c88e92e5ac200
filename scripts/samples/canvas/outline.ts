import type { Random } from '../random.ts';

export type Point = readonly [x: number, y: number];

/** Reads points written as in an SVG polyline: `0,10 40,25`. */
export function points(list: string): Point[] {
  return list.split(' ').map((pair): Point => {
    const [x = 0, y = 0] = pair.split(',').map(Number);
    return [x, y];
  });
}

export function pathThrough(line: Point[]): string {
  return `M${line.join(' ')}`;
}

/** Splits every segment at a displaced midpoint, which turns ruled lines into rock. */
export function roughen(random: Random, line: Point[], roughness: number, passes = 3): Point[] {
  if (passes === 0) return line;
  const finer = line.flatMap(([x, y], index): Point[] => {
    const next = line[index + 1];
    if (!next) return [[x, y]];
    const reach = Math.hypot(next[0] - x, next[1] - y) * roughness;
    const middleX = (x + next[0]) / 2 + random.around(reach);
    const middleY = (y + next[1]) / 2 + random.around(reach);
    return [
      [x, y],
      [middleX, middleY],
    ];
  });
  return roughen(random, finer, roughness, passes - 1);
}

/** The height at `x` of a line that runs from left to right. */
export function heightAt(line: Point[], x: number): number {
  const index = line.findIndex(([pointX]) => pointX > x);
  const before = line[index - 1];
  const after = line[index];
  if (!before || !after) return line.at(index)?.[1] ?? 0;
  const share = (x - before[0]) / (after[0] - before[0]);
  return before[1] + (after[1] - before[1]) * share;
}

/** Points in a band under a line, farthest first, so that near things cover far ones. */
export function scatter(random: Random, line: Point[], depth: number, count: number): Point[] {
  const across = line.map(([x]) => x);
  const spots = Array.from({ length: count }, (): Point => {
    const x = random.between(Math.min(...across), Math.max(...across));
    return [x, heightAt(line, x) + random.between(0, depth)];
  });
  return spots.sort((first, second) => first[1] - second[1]);
}
