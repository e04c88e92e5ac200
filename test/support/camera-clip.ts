import { writeFile } from 'node:fs/promises';
import { cornersFor, HEIGHT, handHeld, photograph, WIDTH } from './camera.ts';
import { dice, madeUpWall } from './made-up-posters.ts';

const FRAME_RATE = 12;
const [WITH_POSTER, WITHOUT] = [36, 12];

/** Each frame carries its number, in binary, as so many squares along its top. */
export const NUMBERING = { bits: 6, side: 16 };

/**
 * Writes a clip for Chromium's fake camera: a hand-held view of a poster, and then the bare wall.
 * Gives the poster's corners in each frame.
 */
export async function writeCameraClip(file, poster) {
  const [wall, roll] = [await madeUpWall(3), dice(3)];
  const truths = Array.from({ length: WITH_POSTER + WITHOUT }, (_, at) =>
    at < WITH_POSTER ? cornersFor(poster, handHeld(at / FRAME_RATE, 3)) : null,
  );
  const noColour = Buffer.alloc((WIDTH * HEIGHT) / 2, 128);
  const frames = truths.flatMap((corners, number) => {
    const { data } = photograph({ wall, poster: corners && poster, corners, roll });
    return ['FRAME\n', lumaOf(data, number), noColour];
  });
  await writeFile(file, [
    `YUV4MPEG2 W${WIDTH} H${HEIGHT} F${FRAME_RATE}:1 Ip A1:1 C420jpeg\n`,
    ...frames,
  ]);
  return truths;
}

function lumaOf(rgba, number) {
  const { bits, side } = NUMBERING;
  const luma = new Uint8Array(WIDTH * HEIGHT);
  for (let at = 0; at < luma.length; at++) luma[at] = 16 + (rgba[4 * at] * 219) / 255;
  for (let row = 0; row < side; row++) {
    for (let bit = 0; bit < bits; bit++) {
      const start = row * WIDTH + bit * side;
      luma.fill((number >> bit) & 1 ? 235 : 16, start, start + side);
    }
  }
  return luma;
}
