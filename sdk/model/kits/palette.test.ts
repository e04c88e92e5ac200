import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DEFAULT_DESIGN } from './brand-kit.ts';
import { kitStyle } from './kit-style.ts';
import { LEAST_CONTRAST, paletteOf } from './palette.ts';
import { contrastOf, hexOfShade, rgbOf, shadeOf } from './shades.ts';
import { readColour } from './typed-kit.ts';

const anyColour = fc
  .integer({ min: 0, max: 0xffffff })
  .map((number) => `#${number.toString(16).padStart(6, '0')}`);
const contrast = (one: string, other: string) => contrastOf(rgbOf(one), rgbOf(other));
const hueOf = (hex: string) => shadeOf(rgbOf(hex)).hue;

test('contrast is as WCAG measures it', () => {
  expect(contrast('#000000', '#ffffff')).toBeCloseTo(21);
  expect(contrast('#ffffff', '#767676')).toBeCloseTo(4.54, 2);
});

test('a colour comes back from its shade', () => {
  fc.assert(fc.property(anyColour, (hex) => hexOfShade(shadeOf(rgbOf(hex))) === hex));
});

test('whatever the colours, every text can be read on every ground', () => {
  const designs = fc.record({
    colour: anyColour,
    darkColour: fc.option(anyColour, { nil: undefined }),
  });
  fc.assert(
    fc.property(designs, fc.constantFrom('light', 'dark'), (design, scheme) => {
      const { primary, text, muted, surface, background, ...rest } = paletteOf(design, scheme);
      const pairs = [primary, text, muted].flatMap((ink) => [
        contrast(ink, surface),
        contrast(ink, background),
      ]);
      const least = Math.min(...pairs, contrast(rest['on-primary'], primary));
      expect(least).toBeGreaterThanOrEqual(LEAST_CONTRAST);
    }),
    { numRuns: 400 },
  );
});

test('a readable colour stays as it is, and any other keeps its hue', () => {
  const design = { colour: '#0b6b4f', darkColour: '#ffd166' };
  expect(paletteOf(design, 'light').primary).toBe('#0b6b4f');
  expect(paletteOf(design, 'dark').primary).toBe('#ffd166');

  for (const [colour, scheme] of [
    ['#ffd166', 'light'],
    ['#0b6b4f', 'dark'],
  ]) {
    const { primary } = paletteOf({ colour }, scheme);
    expect(primary).not.toBe(colour);
    expect(hueOf(primary)).toBeCloseTo(hueOf(colour), 1);
  }
});

test('a stored colour that is none cannot become a style', () => {
  const style = kitStyle({ ...DEFAULT_DESIGN, colour: '#0b6b4f}body{display:none' });
  expect(style).toBe(kitStyle({ ...DEFAULT_DESIGN, colour: '#0b6b4f' }));
});

test.each([
  [' #0B6B4F ', '#0b6b4f'],
  ['0b6b4f', '#0b6b4f'],
  ['#c30', '#cc3300'],
  ['red', undefined],
  ['#0b6b4f80', undefined],
])('the colour %j is read as %s', (typed, colour) => {
  expect(readColour(typed)).toBe(colour);
});
