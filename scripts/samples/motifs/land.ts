import type { Brush, Paint } from '../canvas/brush.ts';
import { type Point, pathThrough, points, roughen, scatter } from '../canvas/outline.ts';

export interface MountainInks {
  rock: string;
  snow: string;
  /** Translucent, to fall on rock and snow alike. */
  shadow: string;
  mist: string;
}

/** Fills the ground from a skyline down to `base`, and returns its path. */
export function hill(brush: Brush, skyline: Point[], base: number, paint: Paint): string {
  const ridge = roughen(brush.random, skyline, 0.04);
  const path = `${pathThrough(ridge)}V${base}H${skyline[0]?.[0]}Z`;
  brush.fill(path, paint);
  return path;
}

/** A tapering splinter of rock, snow or shade that hangs from a point. */
function splinter(brush: Brush, [x, y]: Point, length: number, lean: number, ink: string): void {
  const belly = length * brush.random.between(0.1, 0.24);
  const corners: Point[] = [
    [x, y],
    [x + lean * length, y + length],
    [x + lean * length * 0.5 + belly, y + length * 0.5],
    [x, y],
  ];
  brush.fill(pathThrough(roughen(brush.random, corners, 0.13, 2)), ink);
}

/** A snow-capped mountain, lit from the left. */
export function mountain(brush: Brush, profile: string, base: number, inks: MountainInks): void {
  const { random } = brush;
  const corners = points(profile);
  const [peakX, peakY] = corners.reduce((best, corner) => (corner[1] < best[1] ? corner : best));
  const height = base - peakY;
  const skyline = roughen(random, corners, 0.075);
  const body = `${pathThrough(skyline)}V${base}H${corners[0]?.[0]}Z`;
  const below = (across: number, down: number): Point => [
    peakX + across * height,
    peakY + down * height,
  ];

  brush.inside(body, () => {
    brush.fill(body, inks.rock);
    const gullies = Array.from({ length: 41 }, (_, index) => {
      const across = (index - 20) / 20;
      const down = index % 2 ? random.between(0.34, 0.48) : random.between(0.52, 0.7);
      return below(across * (0.5 + down), down);
    });
    const snowline = roughen(random, gullies, 0.1, 2);
    brush.fill(`${pathThrough(snowline)}V0H${peakX - 2 * height}Z`, inks.snow);
    for (const spot of scatter(random, corners, height * 0.6, height * 0.42)) {
      const depth = (spot[1] - peakY) / height;
      const ink = depth < 0.42 || random.chance(0.3) ? inks.rock : inks.snow;
      const lean = (spot[0] - peakX) / height + random.around(0.2);
      splinter(brush, spot, height * random.between(0.03, 0.13), lean, ink);
    }
    for (const spot of skyline.filter(([x]) => x < peakX && random.chance(0.25))) {
      const lean = random.between(-0.45, -0.1);
      splinter(brush, spot, height * random.between(0.15, 0.35), lean, inks.shadow);
    }
    const bends = [below(0, 0), below(-0.04, 0.2), below(0.1, 0.42), below(0, 0.65), below(0.2, 1)];
    brush.fill(`${pathThrough(roughen(random, bends, 0.2))}H2000V0H${peakX}Z`, inks.shadow);
    brush.fill(body, brush.fadeDown(peakY + height * 0.55, base, [`${inks.mist}00`, inks.mist]));
  });
}

/** Bare rock, split by light and dark facets. */
export function crag(
  brush: Brush,
  profile: string,
  base: number,
  inks: [string, ...string[]],
): void {
  const { random } = brush;
  const skyline = points(profile);
  const [body, ...facets] = inks;
  const depth = base - Math.min(...skyline.map(([, y]) => y));
  brush.inside(hill(brush, skyline, base, body), () => {
    for (const [x, y] of scatter(random, skyline, depth, 130)) {
      splinter(
        brush,
        [x, y - 20],
        random.between(30, 110),
        random.around(0.3),
        random.pick(facets),
      );
    }
  });
}
