import type { Brush, Placement } from '../canvas/brush.ts';
import { points, scatter } from '../canvas/outline.ts';

export type Foliage = readonly [dark: string, light: string];

/** Trees stand on their placement and are 100 tall. */
export type Tree = (brush: Brush, place: Placement, foliage: Foliage) => void;

export interface Wood {
  skyline: string;
  depth: number;
  count: number;
  scale: number;
  trees: Tree[];
  foliage: Foliage[];
}

export function pine(brush: Brush, place: Placement, [dark, light]: Foliage): void {
  const { random } = brush;
  const tiers = Math.round(5 + (place.scale ?? 1) * 2);
  const step = 88 / tiers;
  brush.at(place, () => {
    brush.fill('M-2 3L0-100L2 3Z', dark);
    for (let tier = tiers; tier > 0; tier--) {
      const reach = (2 + (tier / tiers) * 22) * random.between(0.85, 1.15);
      const bough = `M0 ${-step * 1.7}Q${-reach * 0.35} ${-step * 0.4} ${-reach} 0`;
      const needles = [-0.6, -0.62, -0.25, -0.15, 0.2, 0.5, 0.55, 1].map((along, index) => {
        return `L${along * reach} ${step * (index % 2 ? 0.35 : -0.05)}`;
      });
      brush.at({ x: 0, y: tier * step - 96, turn: random.around(5) }, () => {
        brush.fill(
          `${bough}${needles.join('')}Q${reach * 0.35} ${-step * 0.4} 0 ${-step * 1.7}`,
          dark,
        );
        brush.fill(
          `${bough}l${reach * 0.5} ${-step * 0.3}l${reach * 0.1} ${step * 0.14}L${reach * 0.1} ${-step * 0.6}Z`,
          light,
        );
      });
    }
  });
}

export function broadleaf(brush: Brush, place: Placement, [dark, light]: Foliage): void {
  const { random } = brush;
  const clumps = points('0,-80 -15,-66 16,-64 0,-56 -24,-46 24,-44 -9,-36 11,-34');
  brush.at(place, () => {
    for (const [x, y] of clumps) brush.disc(x, y, random.between(15, 20), dark);
    for (const [x, y] of clumps.filter(([across]) => across < 20)) {
      for (let leaf = 0; leaf < 5; leaf++) {
        brush.disc(x - 4 + random.around(9), y - 7 + random.around(6), random.between(3, 7), light);
      }
    }
    brush.fill('M-3 2L-1.5-24L-13-42L-1-30L1-52L2-28L14-39L2-21L3 2Z', '#33202b');
  });
}

export function cypress(brush: Brush, place: Placement, [dark, light]: Foliage): void {
  brush.at(place, () => {
    brush.fill('M0-100C12-70 19-12 4 0H-4C-19-12-12-70 0-100', dark);
    brush.fill('M0-100L-1-72L-4-76L1-48L-4-53L0-26L-5-30L-4 0C-19-12-12-70 0-100', light);
  });
}

export function wood(brush: Brush, { skyline, depth, count, scale, trees, foliage }: Wood): void {
  const { random } = brush;
  for (const [x, y] of scatter(random, points(skyline), depth, count)) {
    const place = { x, y, scale: scale * random.between(0.7, 1.25) };
    random.pick(trees)(brush, place, random.pick(foliage));
  }
}
