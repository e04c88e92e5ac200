import type { Brush, Placement } from '../canvas/brush.ts';
import { points, scatter } from '../canvas/outline.ts';
import { createContext, POSTER_HEIGHT, WIDTH } from '../canvas/sheet.ts';

const RIPPLE_HEIGHT = 5;

/** Mirrors all that is painted above the shore, squeezed and broken by ripples, under a tint. */
export function lake(brush: Brush, shore: number, squeeze: number, tints: string[]): void {
  const { context, random } = brush;
  const { a: scale, f: top } = context.getTransform();
  const { width, height } = context.canvas;
  // Copying from a canvas while painting on it would snapshot it for every ripple.
  const view = createContext(width, height);
  view.drawImage(context.canvas, 0, 0);
  for (let y = shore; y < POSTER_HEIGHT; y += RIPPLE_HEIGHT) {
    const depth = y - shore;
    const source = top + (shore - (depth + RIPPLE_HEIGHT) * squeeze) * scale;
    const rows = RIPPLE_HEIGHT * squeeze * scale;
    const shift = random.around(3 + depth / 28);
    context.drawImage(
      view.canvas,
      0,
      source,
      width,
      rows,
      shift - 20,
      y,
      WIDTH + 40,
      RIPPLE_HEIGHT + 1,
    );
  }
  brush.box(0, shore, WIDTH, POSTER_HEIGHT, brush.fadeDown(shore, POSTER_HEIGHT - 130, tints));
}

/** Slivers of light that swell and shrink on the water under a line. */
export function glints(
  brush: Brush,
  line: string,
  depth: number,
  count: number,
  colour: string,
): void {
  const { random } = brush;
  for (const [x, y] of scatter(random, points(line), depth, count)) {
    const reach = random.between(10, 42) * (1 + 0.45 * brush.swing(2, random.between(0, 1)));
    const belly = random.between(2, 5);
    brush.fill(
      `M${x - reach} ${y}q${reach} ${-belly} ${reach * 2} 0q${-reach} ${belly} ${-reach * 2} 0`,
      colour,
    );
  }
}

export function sailingBoat(brush: Brush, place: Placement, sail: string, hull: string): void {
  const offset = brush.random.between(0, 1);
  const x = place.x + 16 * brush.swing(1, offset);
  brush.at({ ...place, x }, () => {
    brush.stroke('M-44 5H46M-30 13H36M-22 21H14M-6 29H16', `${hull}88`, 4);
    brush.at({ x: 0, y: 0, turn: 2.5 * brush.swing(3, offset) }, () => {
      brush.fill('M2-22V-104L-30-128Q-34-70-52-24Z', sail);
      brush.fill('M9-118Q46-70 64-19L12-24Q20-70 9-118', '#fff1d6');
      brush.stroke('M-12-24L-7-108M-31-24L-19-118', `${hull}44`, 1.2);
      brush.stroke('M5-12V-134M5-21L-54-23M5-103L-31-129M40-13L68-18', hull, 2.4);
      brush.fill('M5-136L-13-132L5-127ZM-52-15Q0-9 54-18Q46-2 34 2H-40Z', hull);
      brush.stroke('M-46-10Q0-5 47-12', '#fff1d6', 1.6);
    });
  });
}
