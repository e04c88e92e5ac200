import type { Brush } from '../canvas/brush.ts';
import { letter } from '../canvas/lettering.ts';
import { CENTRE, WIDTH } from '../canvas/sheet.ts';
import { BRAND, type Story } from '../stories.ts';

export const PAPER = '#fbf1da';
export const GILT = '#f2c463';

const TOP = 1675;
const LARK = `M-27-3L-18-7Q-14-13-7-8L-3-5Q-2-22 16-27Q15-10 8 1L27 9L18 11L21 19L3 9Q-14 10-19-1Z`;

function roundel(brush: Brush, x: number, dark: string): void {
  brush.at({ x, y: TOP + 55, mirrored: x < CENTRE }, () => {
    brush.disc(0, 0, 36, GILT);
    brush.disc(0, 0, 33, dark);
    brush.at({ x: 0, y: 2, scale: 0.92 }, () => brush.fill(LARK, GILT));
  });
}

/** The railway's name and, below the poster's edge, the stops of the line. */
export function brandBand(brush: Brush, { scene, stops }: Story): void {
  brush.box(0, TOP, WIDTH, 300, scene.inks.dark);
  brush.box(0, TOP, WIDTH, 4, GILT);
  letter(brush, BRAND.toUpperCase(), CENTRE, TOP + 74, { size: 52, spacing: 12, colour: PAPER });
  for (const x of [110, WIDTH - 110]) roundel(brush, x, scene.inks.dark);

  brush.stroke('M150 1835H1050', GILT, 3);
  for (const [index, [, place]] of stops.entries()) {
    const x = 150 + (900 * index) / (stops.length - 1);
    brush.disc(x, 1835, 10, GILT);
    letter(brush, place, x, 1892, { size: 31, colour: PAPER });
  }
}
