import { Random } from '../random.ts';

export type Paint = string | CanvasGradient;

export interface Placement {
  x: number;
  y: number;
  scale?: number;
  /** Clockwise, in degrees. */
  turn?: number;
  mirrored?: boolean;
  opacity?: number;
}

export const FULL_TURN = Math.PI * 2;

/** Paints SVG path data on a canvas, at one moment of a looping clip. */
export class Brush {
  readonly random: Random;

  /** `phase` runs from 0, the moment on the poster, to 1, the same moment again. */
  constructor(
    readonly context: CanvasRenderingContext2D,
    readonly phase: number,
    seed = 1,
  ) {
    this.random = new Random(seed);
  }

  /** Climbs from 0 to 1 a whole number of times per clip, so that the loop has no seam. */
  cycle(repeats: number, offset = 0): number {
    return (this.phase * repeats + offset) % 1;
  }

  /** Swings between -1 and 1 a whole number of times per clip. */
  swing(repeats: number, offset = 0): number {
    return Math.sin(this.cycle(repeats, offset) * FULL_TURN);
  }

  fill(path: string, paint: Paint): void {
    this.context.fillStyle = paint;
    this.context.fill(new Path2D(path));
  }

  stroke(path: string, paint: Paint, lineWidth: number): void {
    Object.assign(this.context, { strokeStyle: paint, lineWidth });
    Object.assign(this.context, { lineCap: 'round', lineJoin: 'round' });
    this.context.stroke(new Path2D(path));
  }

  box(x: number, y: number, width: number, height: number, paint: Paint): void {
    this.context.fillStyle = paint;
    this.context.fillRect(x, y, width, height);
  }

  disc(x: number, y: number, radius: number, paint: Paint): void {
    this.context.fillStyle = paint;
    this.context.beginPath();
    this.context.arc(x, y, radius, 0, FULL_TURN);
    this.context.fill();
  }

  /** A pool of light; `colour` has six hex digits. */
  glow(x: number, y: number, radius: number, colour: string): void {
    const gradient = this.context.createRadialGradient(x, y, 0, x, y, radius);
    this.disc(x, y, radius, withStops(gradient, [`${colour}cc`, `${colour}38`, `${colour}00`]));
  }

  fadeDown(top: number, bottom: number, colours: string[]): CanvasGradient {
    return withStops(this.context.createLinearGradient(0, top, 0, bottom), colours);
  }

  fadeAcross(left: number, right: number, colours: string[]): CanvasGradient {
    return withStops(this.context.createLinearGradient(left, 0, right, 0), colours);
  }

  at(placement: Placement, draw: () => void): void {
    const { x, y, scale = 1, turn = 0, mirrored = false, opacity = 1 } = placement;
    this.context.save();
    this.context.translate(x, y);
    this.context.scale(mirrored ? -scale : scale, scale);
    this.context.rotate((turn / 360) * FULL_TURN);
    this.context.globalAlpha *= opacity;
    draw();
    this.context.restore();
  }

  inside(path: string, draw: () => void): void {
    this.context.save();
    this.context.clip(new Path2D(path));
    draw();
    this.context.restore();
  }
}

function withStops(gradient: CanvasGradient, colours: string[]): CanvasGradient {
  for (const [index, colour] of colours.entries()) {
    gradient.addColorStop(index / (colours.length - 1), colour);
  }
  return gradient;
}
