export const WIDTH = 1200;
export const CENTRE = WIDTH / 2;
export const POSTER_HEIGHT = 1800;

/**
 * A 9:16 frame shows this much more above and below the poster. The middle of a clip is thus the
 * poster itself, and lines up with the paper when it plays there.
 */
export const BLEED = 167;

export function createContext(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('This browser has no 2D canvas.');
  return context;
}
