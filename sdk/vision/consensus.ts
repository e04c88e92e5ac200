import type { Match } from './matching.ts';
import { type Matrix, magnification, type Pose } from './plane.ts';
import { viewToPlane } from './views.ts';

/** A match, with what it alone says about how the poster is turned, sized and tilted. */
export interface Clue {
  u: number;
  v: number;
  x: number;
  y: number;
  stretch: Matrix;
  /** Pixels to one unit of the plane. */
  size: number;
  /** How many of the frame's pixels its position is good to. */
  scale: number;
}

export interface Group {
  /** A rough pose, from one member. */
  pose: Pose;
  members: Clue[];
}

const LEAST_MEMBERS = 3;
/** How wrong one clue may be about another's place, as a share of the way there. */
const DRIFT = 0.25;
/** How far two clues' stretches may differ, as a share of their size. */
const LIKENESS = 0.75;

/** The closest likeness first. */
export function closestClues(matches: Match[], most: number): Clue[] {
  return [...matches]
    .sort((a, b) => a.difference - b.difference)
    .slice(0, most)
    .map(toClue);
}

function toClue({ feature, landmark }: Match): Clue {
  const [a, b, c, d] = viewToPlane(landmark.view, landmark.angle - feature.angle);
  const { x, y, scale } = feature;
  const k = scale / (a * d - b * c);
  const stretch: Matrix = [d * k, -b * k, -c * k, a * k];
  return { u: landmark.u, v: landmark.v, x, y, stretch, size: magnification(stretch), scale };
}

/** The largest groups of clues that tell the same story. Each of the first `seeds` may start one. */
export function findGroups(clues: Clue[], seeds: number, most: number): Group[] {
  const candidates = clues
    .slice(0, seeds)
    .map((seed) => ({ seed, members: clues.filter((clue) => agrees(seed, clue)) }))
    .filter(({ members }) => members.length >= LEAST_MEMBERS)
    .map((group) => ({ ...group, support: supportOf(group.members) }))
    .sort((a, b) => b.support - a.support);

  const taken = new Set<Clue>();
  const groups: Group[] = [];
  for (const { seed, members } of candidates) {
    if (groups.length === most) break;
    if (members.filter((member) => taken.has(member)).length > members.length / 2) continue;
    for (const member of members) taken.add(member);
    groups.push({ pose: poseFrom(seed), members });
  }
  return groups;
}

/** One spot is often matched at several sizes, by chance too, so it counts once. */
export function supportOf(members: Clue[]): number {
  return new Set(members.map(({ u, v }) => Math.round(u * 16) * 1024 + Math.round(v * 16))).size;
}

function agrees(seed: Clue, clue: Clue): boolean {
  const { stretch } = seed;
  const du = clue.u - seed.u;
  const dv = clue.v - seed.v;
  const dx = stretch[0] * du + stretch[1] * dv;
  const dy = stretch[2] * du + stretch[3] * dv;
  const miss = (seed.x + dx - clue.x) ** 2 + (seed.y + dy - clue.y) ** 2;
  const allowed = DRIFT ** 2 * (dx * dx + dy * dy) + (3 * clue.scale) ** 2;
  return miss < allowed && isAlike(stretch, clue);
}

/** Whether a clue shows the poster turned and sized roughly so. */
export function isAlike(stretch: Matrix, { stretch: own, size }: Clue): boolean {
  const gap =
    (stretch[0] - own[0]) ** 2 +
    (stretch[1] - own[1]) ** 2 +
    (stretch[2] - own[2]) ** 2 +
    (stretch[3] - own[3]) ** 2;
  return gap < (LIKENESS * size) ** 2;
}

function poseFrom({ u, v, x, y, stretch: [xx, xy, yx, yy] }: Clue): Pose {
  return [xx, xy, x - xx * u - xy * v, yx, yy, y - yx * u - yy * v, 0, 0];
}
