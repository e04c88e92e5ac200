import type { Brush, Placement } from '../canvas/brush.ts';
import { BLEED, WIDTH } from '../canvas/sheet.ts';

export function sky(brush: Brush, horizon: number, colours: string[]): void {
  brush.box(0, -BLEED, WIDTH, horizon + BLEED, brush.fadeDown(0, horizon, colours));
}

export function sun(brush: Brush, x: number, y: number, radius: number, colour: string): void {
  for (let turn = 0; turn < 360; turn += 12) {
    brush.at({ x, y, turn }, () => {
      const ray = brush.fadeAcross(0, 950, [`${colour}55`, `${colour}00`]);
      brush.fill('M0 0L950 -48V48Z', ray);
    });
  }
  for (const halo of [1.75, 1.35]) brush.disc(x, y, radius * halo, `${colour}38`);
  brush.disc(x, y, radius, colour);
}

export function stars(brush: Brush, horizon: number, colour: string): void {
  const { random } = brush;
  for (let count = 0; count < (horizon + BLEED) * 0.4; count++) {
    const x = random.between(0, WIDTH);
    const y = random.between(-BLEED, horizon);
    // Stars among the lettering would read as punctuation.
    if (y > 100 && y < 450 && x > 80 && x < WIDTH - 80) continue;
    brush.disc(x, y, random.between(0.7, 2.2), `${colour}c0`);
    if (!random.chance(0.1)) continue;
    const scale = random.between(0.6, 1.2) + 0.35 * brush.swing(3, x);
    brush.at({ x, y, scale }, () =>
      brush.fill('M0-13Q1-1 13 0Q1 1 0 13Q-1 1-13 0Q-1-1 0-13', colour),
    );
  }
}

/** A flat-bottomed bank of cloud, some 400 wide, that drifts to and fro. */
export function cloud(brush: Brush, place: Placement, light: string, shade: string): void {
  const { random } = brush;
  const x = place.x + 22 * (place.scale ?? 1) * brush.swing(1, random.between(0, 1));
  brush.at({ ...place, x }, () => {
    brush.inside('M-300-200H300V0H-300Z', () => {
      for (const along of [-20, 45, -85, 105, -135, 150, -175, 185, 10, -60, 70]) {
        const radius = (66 - Math.abs(along) * 0.25) * random.between(0.7, 1.1);
        const lift = radius * random.between(0, 0.6);
        brush.disc(along, -lift, radius, light);
        brush.disc(along + radius * 0.16, radius * 0.34 - lift, radius * 0.88, shade);
      }
    });
    brush.stroke('M-235 0H250M-120 16H170M205 16H240', light, 7);
  });
}

export function birds(brush: Brush, place: Placement, count: number, colour: string): void {
  const { random } = brush;
  brush.at(place, () => {
    for (let index = 0; index < count; index++) {
      const offset = random.between(0, 1);
      const x = (index - count / 2) * 42 + 30 * brush.swing(1, offset / 3);
      const y = random.around(55) + 8 * brush.swing(2, offset);
      const tip = -5 + 9 * brush.swing(9, offset);
      const wings = `M-24 ${tip}Q-9-14 0-1Q9-14 24 ${tip}Q9-7 0 5Q-9-7-24 ${tip}`;
      const scale = random.between(0.6, 1.15);
      brush.at({ x, y, scale, turn: random.around(18) }, () => brush.fill(wings, colour));
    }
  });
}
