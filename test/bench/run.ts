// npm run bench -- [seed] [part...]. The seed chooses the made-up posters, the walls and every frame.
import { readdir } from 'node:fs/promises';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { buildTarget, createTracker } from '../../dist/lib/vision.js';
import { dice, madeUpPoster, madeUpWall, readRgba } from '../support/made-up-posters.ts';
import { median, report, timed } from './measure.ts';
import { benchMotion, benchRest } from './sequences.ts';
import { benchAbsence, benchStills } from './stills.ts';
import { benchWorld } from './world.ts';

/** Each with the number of posters that it takes. */
const PARTS = {
  stills: [benchStills, 16],
  absence: [benchAbsence, 16],
  motion: [benchMotion, 7],
  rest: [benchRest, 7],
  world: [benchWorld, 50],
};

const parts = process.argv.length > 3 ? process.argv.slice(3) : Object.keys(PARTS);
if (!parts.every((name) => name in PARTS))
  throw new Error(`The parts are ${Object.keys(PARTS).join(', ')}.`);
const posterCount = Math.max(...parts.map((name) => PARTS[name][1]));
const seed = Number(process.argv[2] ?? 3);
if (!Number.isInteger(seed)) throw new Error('The seed must be a whole number.');
const several = (count, make) =>
  Promise.all(Array.from({ length: count }, (_, at) => make(seed * 100 + at)));

const samples = (await readdir('samples', { recursive: true }))
  .filter((file) => file.endsWith('poster.jpg'))
  .sort();
const images = [
  ...(await Promise.all(samples.map((file) => readRgba(`samples/${file}`)))),
  ...(await several(posterCount - samples.length, madeUpPoster)),
];
const walls = await several(8, madeUpWall);

const engine = await build({
  entryPoints: ['dist/lib/vision.js'],
  bundle: true,
  minify: true,
  format: 'esm',
  write: false,
});
report('Engine, min+gzip', gzipSync(engine.outputFiles[0].contents).length / 1000, 'KB', {
  atMost: 15,
});

const buildTimes = [];
const posters = images.map((image) => {
  const target = timed(buildTimes, () => buildTarget(image));
  return { image, target, tracker: createTracker(target) };
});
report('Largest target', Math.max(...posters.map(({ target }) => target.length)) / 1000, 'KB', {
  atMost: 80,
});
report('Build a target', median(buildTimes), 'ms', { atMost: 500 });

for (const name of parts) {
  const [bench, count] = PARTS[name];
  // Dice of its own, so that a part gives the same figures alone as with the others.
  const roll = dice(seed);
  const wall = () => walls[Math.floor(roll(0, walls.length))];
  bench({ posters: posters.slice(0, count), wall, roll });
}
