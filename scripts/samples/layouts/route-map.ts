import type { Brush } from '../canvas/brush.ts';
import { letter } from '../canvas/lettering.ts';
import { pathThrough, points, roughen } from '../canvas/outline.ts';
import { BLEED, CENTRE, WIDTH } from '../canvas/sheet.ts';
import { type HouseInks, house } from '../motifs/buildings.ts';
import { mountain } from '../motifs/land.ts';
import { stars } from '../motifs/sky.ts';
import { pine, wood } from '../motifs/trees.ts';
import { glints, sailingBoat } from '../motifs/water.ts';
import type { Story } from '../stories.ts';
import { brandBand, GILT, PAPER } from './brand-band.ts';

const LAND = '#dcefec';
const SEA = '#1c5c86';
const COAST = points(
  '700,380 480,490 460,610 330,680 370,820 250,930 400,1130 300,1330 440,1520 330,1700',
);
const STATIONS = points('760,1490 560,1270 640,1030 520,800 600,560');
const RAILS =
  'M760 1490C750 1380 545 1400 560 1270S680 1130 640 1030S500 910 520 800S560 640 600 560';
const WOODS = [
  '790,1130 1180,1090',
  '840,1350 1180,1340',
  '480,1600 1180,1590',
  '760,900 1180,900',
];

function compass(brush: Brush, x: number, y: number): void {
  for (const turn of [45, 135, 225, 315, 0, 90, 180, 270]) {
    brush.at({ x, y, turn, scale: turn % 90 ? 0.6 : 1 }, () => {
      brush.fill('M0 0V-90L16-16Z', GILT);
      brush.fill('M0 0V-90L-16-16Z', PAPER);
    });
  }
  letter(brush, 'N', x, y - 104, { size: 40, face: 'Limelight', colour: PAPER });
}

function terrain(brush: Brush, dark: string): void {
  const coast = `${pathThrough(roughen(brush.random, COAST, 0.17, 4))}H${WIDTH}V380Z`;
  brush.box(0, 380, WIDTH, 1320, SEA);
  glints(brush, '0,400 400,400', 1280, 70, `${PAPER}66`);
  for (const width of [110, 66, 28]) brush.stroke(coast, `${PAPER}28`, width);
  brush.fill(coast, LAND);
  const inks = { rock: SEA, snow: '#ffffff', shadow: `${dark}66`, mist: LAND };
  mountain(brush, '960,540 1090,410 1240,540', 540, inks);
  mountain(brush, '790,790 880,680 915,700 975,620 1130,790', 790, inks);
  mountain(brush, '1010,800 1130,660 1270,800', 790, inks);
  for (const skyline of WOODS)
    wood(brush, {
      skyline,
      depth: 80,
      count: 34,
      scale: 0.55,
      trees: [pine],
      foliage: [[SEA, '#5ab4b4']],
    });
  sailingBoat(brush, { x: 150, y: 740, scale: 0.9 }, GILT, dark);
  sailingBoat(brush, { x: 170, y: 1150, scale: 0.7 }, GILT, dark);
  brush.stroke(RAILS, dark, 20);
  brush.context.setLineDash([18, 34]);
  brush.stroke(RAILS, PAPER, 9);
  brush.context.setLineDash([]);
}

/** A pictorial map of a northern line and its stations. */
export function routeMap(brush: Brush, story: Story): void {
  const { inks } = story.scene;
  const village: HouseInks = {
    walls: ['#ffffff'],
    roofs: [inks.accent],
    windows: [inks.dark],
    shadow: `${inks.dark}44`,
  };
  terrain(brush, inks.dark);
  compass(brush, 160, 1500);

  for (const [index, [, place]] of story.stops.entries()) {
    const [x = 0, y = 0] = STATIONS[index] ?? [];
    house(brush, { x: x - 80, y: y + 22, scale: 0.8 }, village, 1);
    brush.disc(x, y, 27, inks.accent);
    brush.disc(x, y, 14, PAPER);
    letter(brush, place, x + 48, y + 17, { size: 54, colour: inks.dark, align: 'left' });
  }
  brush.box(0, -BLEED, WIDTH, BLEED + 380, inks.dark);
  stars(brush, 100, PAPER);
  brush.box(0, 376, WIDTH, 4, GILT);
  letter(brush, story.name.toUpperCase(), CENTRE, 170, { size: 38, spacing: 14, colour: GILT });
  letter(brush, 'The Route', CENTRE, 310, { size: 136, face: 'Limelight', colour: PAPER });
  brandBand(brush, story);
}
