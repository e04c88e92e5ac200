import { readFile } from 'node:fs/promises';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { makeCover } from './pictures.ts';

test('the cover of a busy poster keeps its size in pixels, and leaves the line to the video', async () => {
  const cover = await makeCover(await readFile('samples/aurora-sleeper/poster.jpg'));
  expect(await sharp(cover).metadata()).toMatchObject({ width: 540, height: 960 });
  expect(cover.length).toBeLessThanOrEqual(35_000);
});
