import { sumOf } from '../reports/sum.ts';
import { type Colour, OPAQUE, packColour } from './colour.ts';

const DOMINANCE_GRID_PERCENT = 10;
const DOMINANCE_LEVELS = 51;

export interface RgbaImage {
  data: ArrayLike<number>;
  width: number;
  height: number;
}

/** The most common colour on a coarse grid, packed. A tie goes to the one nearest the average. */
export function dominantColour(image: RgbaImage): number {
  const samples = sampleGrid(image);
  const overall = average(samples);

  const buckets = new Map<string, Colour[]>();
  for (const sample of samples) {
    const key = [sample.red, sample.green, sample.blue].map(levelOf).join();
    buckets.set(key, [...(buckets.get(key) ?? []), sample]);
  }

  const [winner] = [...buckets.values()]
    .map((members) => ({ count: members.length, colour: average(members) }))
    .sort((a, b) => b.count - a.count || distance(a.colour, overall) - distance(b.colour, overall));
  return packColour(winner?.colour ?? overall);
}

/** The grid's inner points only: a poster's edge is often a border or the wall behind it. */
function sampleGrid({ data, width, height }: RgbaImage): Colour[] {
  const samples: Colour[] = [];
  for (let down = DOMINANCE_GRID_PERCENT; down < 100; down += DOMINANCE_GRID_PERCENT) {
    for (let across = DOMINANCE_GRID_PERCENT; across < 100; across += DOMINANCE_GRID_PERCENT) {
      const row = Math.floor((height * down) / 100);
      const column = Math.floor((width * across) / 100);
      const channel = (index: number): number => data[(row * width + column) * 4 + index] ?? 0;
      samples.push({ red: channel(0), green: channel(1), blue: channel(2), alpha: OPAQUE });
    }
  }
  return samples;
}

function levelOf(channel: number): number {
  return Math.floor((channel * DOMINANCE_LEVELS) / 256);
}

function average(colours: Colour[]): Colour {
  const mean = (channel: keyof Colour): number =>
    sumOf(colours.map((colour) => colour[channel])) / colours.length;
  return { red: mean('red'), green: mean('green'), blue: mean('blue'), alpha: OPAQUE };
}

function distance(a: Colour, b: Colour): number {
  return Math.hypot(a.red - b.red, a.green - b.green, a.blue - b.blue);
}
