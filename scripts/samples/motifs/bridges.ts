import type { Brush } from '../canvas/brush.ts';

export interface Viaduct {
  length: number;
  height: number;
  span: number;
  stone: string[];
  coping: string;
  shade: string;
}

function masonry(brush: Brush, { length, height, coping, shade }: Viaduct): void {
  const { random } = brush;
  for (let y = 0; y < height; y += 10) {
    for (let x = random.between(-20, 0); x < length; x += 21) {
      const ink = random.pick([`${coping}55`, `${shade}55`, `${shade}22`, `${coping}18`]);
      if (random.chance(0.6)) brush.box(x, y, 19, 8, ink);
    }
  }
}

/** Stone arches under a deck that runs right from the origin. */
export function viaduct(brush: Brush, design: Viaduct): void {
  const { length, height, span, stone, coping, shade } = design;
  const radius = span * 0.39;
  const spring = radius + 38;
  const centres = Array.from({ length: Math.ceil(length / span) + 1 }, (_, index) => index * span);
  // The openings wind against the wall, which cuts them out of it.
  const openings = centres.map((x) => {
    return `M${x + radius - 5} ${height}L${x + radius} ${spring}a${radius} ${radius} 0 0 0 ${-2 * radius} 0L${x - radius + 5} ${height}Z`;
  });
  const wall = `M${-span} 0H${length + 2 * span}V${height}H${-span}Z${openings.join('')}`;
  brush.at({ x: span * 0.11, y: 3 }, () => brush.fill(wall, shade));
  brush.inside(wall, () => {
    brush.fill(wall, brush.fadeDown(0, height, stone));
    masonry(brush, design);
  });
  for (const x of centres) {
    for (let turn = -84; turn <= 84; turn += 12) {
      brush.at({ x, y: spring, turn }, () => {
        brush.box(-radius * 0.09, -radius, radius * 0.18, turn % 24 ? -11 : -16, coping);
      });
    }
    brush.box(x + radius - 3, spring + 3, span - 2 * radius + 6, 6, coping);
  }
  brush.box(0, 0, length, 13, shade);
  brush.box(0, 1, length, 7, coping);
  for (let x = 0; x < length; x += 14) brush.box(x, 8, 6, 9, coping);
}

/** A steel arch under a lattice girder that runs right from the origin. */
export function steelArch(brush: Brush, length: number, rise: number, ink: string): void {
  const bay = length / 20;
  const ribAt = (x: number): number => 34 + rise * ((2 * x) / length - 1) ** 2;
  for (let x = 0; x < length - 1; x += bay) {
    const [near, far] = [ribAt(x), ribAt(x + bay)];
    brush.stroke(`M${x} 4l${bay / 2} 20l${bay / 2}-20M${x} 24h${bay}`, ink, 3);
    brush.stroke(
      `M${x} 24V${near + 28}L${x + bay} ${far}V24M${x} ${near}L${x + bay} ${far + 28}`,
      ink,
      3,
    );
    brush.stroke(`M${x} ${near}L${x + bay} ${far}m0 28L${x} ${near + 28}`, ink, 7);
  }
  brush.stroke(`M0 4H${length}`, ink, 9);
}
