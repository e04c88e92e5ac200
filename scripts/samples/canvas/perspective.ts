import { Brush } from './brush.ts';
import { createContext, WIDTH } from './sheet.ts';

const FAR_SCALE = 0.55;
const GROWTH = 0.9 / WIDTH;
const FLAT_HEIGHT = 640;
const OVERSAMPLING = 1.5;

/** How much of the flat drawing spans the sheet. */
export const FLAT_WIDTH = flatPosition(WIDTH);

function flatPosition(x: number): number {
  return Math.log(1 + (GROWTH * x) / FAR_SCALE) / GROWTH;
}

/**
 * Stands a flat drawing, made above y = 0, on the horizon so that it recedes to the left.
 * A canvas has no projective transform, so the drawing is copied one column at a time.
 */
export function recede(brush: Brush, horizon: number, draw: (flat: Brush) => void): void {
  const context = createContext(FLAT_WIDTH * OVERSAMPLING, FLAT_HEIGHT * OVERSAMPLING);
  context.scale(OVERSAMPLING, OVERSAMPLING);
  context.translate(0, FLAT_HEIGHT);
  draw(new Brush(context, brush.phase));

  const { canvas } = context;
  const column = 1 / brush.context.getTransform().a;
  for (let x = 0; x < WIDTH; x += column) {
    const scale = FAR_SCALE + GROWTH * x;
    const left = flatPosition(x) * OVERSAMPLING;
    const width = (column / scale) * OVERSAMPLING;
    const tall = FLAT_HEIGHT * scale;
    brush.context.drawImage(canvas, left, 0, width, canvas.height, x, horizon - tall, column, tall);
  }
}
