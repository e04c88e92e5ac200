import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sharp from 'sharp';
import { afterAll, expect, test } from 'vitest';
import { drawLogo } from './draw-logo.ts';

const folder = await mkdtemp(join(tmpdir(), 'storylens-logo-'));
afterAll(() => rm(folder, { recursive: true }));

async function logoOf(shapes: string, size = 'width="200" height="100"') {
  const file = join(folder, 'logo.png');
  await sharp(Buffer.from(`<svg ${size}>${shapes}</svg>`)).toFile(file);
  return drawLogo(file);
}

async function pixelOf(png: Buffer, left: number, top: number) {
  const pixel = sharp(png).extract({ left, top, width: 1, height: 1 }).ensureAlpha();
  return [...(await pixel.raw().toBuffer())];
}

const lettering = (colour: string) =>
  `<path d="M20 30h20v40H20zM90 30h20v40H90zM160 30h20v40h-20z" fill="${colour}"/>`;

test.each([
  ['black lettering', lettering('#111'), { light: true, dark: false }],
  ['white lettering', lettering('#fff'), { light: false, dark: true }],
  ['orange lettering', lettering('#e8590c'), { light: true, dark: true }],
  ['a black disc', '<circle cx="50" cy="50" r="40"/>', { light: true, dark: true }],
])('%s gets a plate only where it would vanish', async (_name, shapes, standsOn) => {
  expect((await logoOf(shapes)).standsOn).toEqual(standsOn);
});

test('it loses its margin and keeps its transparency, and its plate has the same size', async () => {
  const { width, height, clear, solid, icon } = await logoOf(lettering('#fff'));
  expect({ width, height }).toEqual({ width: 768, height: 192 });
  expect(await sharp(solid).metadata()).toMatchObject({ format: 'png', width, height });
  expect((await pixelOf(clear, 200, 96))[3]).toBe(0);
  expect(await pixelOf(solid, 250, 96)).toEqual([27, 27, 27, 255]);
  expect(await pixelOf(icon, 0, 0)).toEqual([27, 27, 27, 255]);
});

test('a sliver is drawn, and an empty picture is refused', async () => {
  const sliver = await logoOf(
    '<path d="M0 0h100v1H0zM900 0h100v1H900z"/>',
    'width="1000" height="1"',
  );
  expect(sliver.height).toBe(1);
  await expect(logoOf('')).rejects.toThrow('This picture is empty');
});

test('an opaque picture in greys stays as it is, and its icon takes its ground', async () => {
  const file = join(folder, 'grey.png');
  const grey = { width: 60, height: 40, channels: 3, background: '#808080' } as const;
  await sharp({ create: grey }).toColourspace('b-w').toFile(file);
  const { standsOn, icon, width } = await drawLogo(file);
  expect({ standsOn, width }).toEqual({ standsOn: { light: true, dark: true }, width: 288 });
  expect(await pixelOf(icon, 0, 0)).toEqual([128, 128, 128, 255]);
});
