import { fileURLToPath } from 'node:url';
import sharp from 'sharp';

const SAMPLE_POSTER = fileURLToPath(
  new URL('../../samples/saffron-coast/poster.jpg', import.meta.url),
);

/** Without its printed margin, whose inner edge would be as good an answer as its outer one. */
export const POSTER = await sharp(SAMPLE_POSTER)
  .resize(600, 900)
  .extract({ left: 14, top: 14, width: 572, height: 872 })
  .toBuffer();

export const SNAPSHOT = { yaw: -18, pitch: 10, roll: 5 };

const dot = (a: number[], b: number[]) =>
  a.reduce((sum, value, index) => sum + value * b[index], 0);

function turned(vector: number[], { yaw, pitch, roll }) {
  const result = [...vector];
  for (const [degrees, a, b] of [
    [yaw, 0, 2],
    [pitch, 1, 2],
    [roll, 0, 1],
  ]) {
    const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
    [result[a], result[b]] = [result[a] * cos - result[b] * sin, result[a] * sin + result[b] * cos];
  }
  return result;
}

function wallAt(u: number, v: number, wall: string) {
  if (wall === 'plaster') return [214 - 30 * u, 208 - 30 * u, 196 - 30 * u];
  const row = Math.floor(v * 9 + 0.35);
  const isJoint = v * 9 + 0.35 - row < 0.14 || (u * 4 + row / 2 + 40.2) % 1 < 0.07;
  return isJoint ? [190, 184, 170] : [140, 72, 56];
}

/**
 * A 2:3 sample poster on a wall, as a phone would see it. It casts a ray through each pixel, so it
 * shares no arithmetic with the code that it tests.
 */
export async function photograph({ height = 800, wall = 'plaster', bare = false, ...view }) {
  const width = (height * 3) / 4;
  const focal = 0.75 * height;
  const [across, down, normal] = [
    [1, 0, 0],
    [0, 1, 0],
    [0, 0, 1],
  ].map((axis) => turned(axis, view));
  const centre = [0, 0, 1.15];
  const [posterWidth, posterHeight] = [Math.round(height * 0.44), Math.round(height * 0.66)];
  const poster = await sharp(POSTER)
    .resize(posterWidth, posterHeight, { fit: 'fill' })
    .raw()
    .toBuffer();

  const pixels = Buffer.alloc(width * height * 3);
  for (let pixel = 0; pixel < width * height; pixel++) {
    const ray = [
      (pixel % width) + 0.5 - width / 2,
      Math.floor(pixel / width) + 0.5 - height / 2,
      focal,
    ];
    const reach = dot(centre, normal) / dot(ray, normal);
    const hit = ray.map((part, axis) => part * reach - centre[axis]);
    const [u, v] = [dot(hit, across), dot(hit, down)];
    const isPoster = !bare && Math.abs(u) < 1 / 3 && Math.abs(v) < 1 / 2;
    const at =
      3 *
      (Math.floor((v + 0.5) * posterHeight) * posterWidth +
        Math.floor((u * 1.5 + 0.5) * posterWidth));
    pixels.set(isPoster ? poster.subarray(at, at + 3) : wallAt(u, v, wall), pixel * 3);
  }

  const corners = [
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
  ].map(([u, v]) => {
    const [x, y, z] = centre.map(
      (part, axis) => part + (across[axis] * u) / 3 + (down[axis] * v) / 2,
    );
    return [width / 2 + (focal * x) / z, height / 2 + (focal * y) / z];
  });
  return {
    picture: sharp(pixels, { raw: { width, height, channels: 3 } }).blur(0.6),
    corners,
    width,
    height,
  };
}
