import jsQR from 'jsqr';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { qrSvg } from './qr-code.ts';

const LINK = 'https://host.example/c/aurora';

async function scan(svg: string) {
  const pixels = await sharp(Buffer.from(svg)).resize(296).ensureAlpha().raw().toBuffer();
  return jsQR(new Uint8ClampedArray(pixels), 296, 296)?.data;
}

function underPrototypeJs(draw: () => string) {
  const { reduce } = Array.prototype;
  Array.prototype.reduce = function () {
    return this.length > 1 ? this : this[0];
  };
  try {
    return draw();
  } finally {
    Array.prototype.reduce = reduce;
  }
}

test('a code can be scanned, also when it is drawn on a page with Prototype.js 1.6', async () => {
  expect(await scan(qrSvg(LINK))).toBe(LINK);
  expect(await scan(underPrototypeJs(() => qrSvg(LINK)))).toBe(LINK);
});
