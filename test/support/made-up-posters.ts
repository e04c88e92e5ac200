import sharp from 'sharp';
import { seededChance } from '../../sdk/vision/chance.ts';

/** Random numbers, from 0 to 1 or within a range. */
export function dice(seed) {
  const chance = seededChance(Math.imul(seed, 0x2545f491));
  return (low = 0, high = 1) => low + (high - low) * chance();
}

export async function readRgba(source) {
  const { data, info } = await sharp(source)
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  return { data, width: info.width, height: info.height };
}

const times = (count, make) => Array.from({ length: count }, (_, at) => make(at)).join('');
const ink = (roll) => `hsl(${roll(0, 360)},${roll(20, 80)}%,${roll(8, 92)}%)`;

function shape(roll, width, height, largest) {
  const [x, y] = [roll(0, width), roll(0, height)];
  const size = 12 + largest * roll() ** 3;
  const near = () => `${x + roll(-size, size)} ${y + roll(-size, size)}`;
  const outline =
    roll() < 0.5
      ? `M${near()} L${near()} L${near()} L${near()}Z`
      : `M${near()} C${near()} ${near()} ${near()} S${near()} ${near()}Z`;
  return `<path d="${outline}" fill="${ink(roll)}" opacity="${roll(0.6, 1)}"/>`;
}

/** Strokes in the rhythm of print. Real letters would depend on the machine's fonts. */
function lettering(roll, left, top, width, size, colour) {
  const strokes = times(Math.floor(width / (0.8 * size)), (letter) => {
    const point = () =>
      `${left + size * (0.8 * letter + 0.28 * Math.floor(roll(0, 3)))} ${top + (size / 2) * Math.floor(roll(0, 3))}`;
    return roll() < 0.15 ? '' : `M${point()} L${point()} Q${point()} ${point()} L${point()}`;
  });
  return `<path d="${strokes}" fill="none" stroke="${colour}" stroke-width="${size / 7}" stroke-linecap="round"/>`;
}

function draw(width, height, roll, content) {
  return readRgba(
    Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">
      <linearGradient id="ground" x2="0.3" y2="1">
        <stop stop-color="${ink(roll)}"/><stop offset="1" stop-color="${ink(roll)}"/>
      </linearGradient>
      <rect width="100%" height="100%" fill="url(#ground)"/>${content}</svg>`),
  );
}

const SHAPES = [
  [600, 850],
  [600, 900],
  [700, 700],
  [900, 600],
];

/** In turn a busy picture, a sparse one, and a notice that is mostly print. */
export function madeUpPoster(seed) {
  const roll = dice(seed);
  const [width, height] = SHAPES[seed % SHAPES.length];
  const shapes = (count) => times(count, () => shape(roll, width, height, 260));
  const title = (colour) => lettering(roll, 50, roll(40, 90), width - 100, roll(50, 90), colour);
  const line = (at) => lettering(roll, 50, 220 + at * 48, roll(0.4, 1) * (width - 100), 26, '#222');

  const styles = [
    () => shapes(220) + title(ink(roll)),
    () => shapes(45) + title(ink(roll)),
    () =>
      `<rect width="100%" height="100%" fill="#f4f1ea"/>${shapes(6)}${title('#222')}${times(Math.floor((height - 250) / 48), line)}`,
  ];
  return draw(width, height, roll, styles[seed % styles.length]());
}

/** A cluttered wall, with the same kinds of shape and print as the posters. */
export function madeUpWall(seed) {
  const roll = dice(seed + 1_000_000);
  const print = () =>
    lettering(roll, roll(0, 800), roll(0, 700), roll(60, 300), roll(8, 30), ink(roll));
  return draw(960, 720, roll, times(700, () => shape(roll, 960, 720, 140)) + times(25, print));
}

/** A grey RGBA image, from the level of each pixel. */
export function paint(width, height, levelAt) {
  const data = new Uint8ClampedArray(width * height * 4).fill(255);
  for (let at = 0; at < width * height; at++) {
    data[4 * at] =
      data[4 * at + 1] =
      data[4 * at + 2] =
        levelAt(at % width, Math.floor(at / width));
  }
  return { data, width, height };
}
