import type { Brush } from '../canvas/brush.ts';
import { points, scatter } from '../canvas/outline.ts';
import { FLAT_WIDTH, recede } from '../canvas/perspective.ts';
import { WIDTH } from '../canvas/sheet.ts';
import { viaduct } from '../motifs/bridges.ts';
import { clockTower, type HouseInks, house } from '../motifs/buildings.ts';
import { hill, type MountainInks, mountain } from '../motifs/land.ts';
import { sky, stars } from '../motifs/sky.ts';
import { stag } from '../motifs/stag.ts';
import { train } from '../motifs/train.ts';
import { type Foliage, pine, wood } from '../motifs/trees.ts';
import { glints, lake } from '../motifs/water.ts';
import type { Scene } from './scene.ts';

const NIGHT = '#08122e';
const SHORE = 1380;
const SNOWY: Foliage = [NIGHT, '#a9d8e2'];
const PEAKS: MountainInks = {
  rock: '#27508a',
  snow: '#c4f0ea',
  shadow: '#0c2a70a8',
  mist: '#2a7d96',
};
const CABINS: HouseInks = {
  walls: ['#c9493c', '#d9a04a', '#a83438'],
  roofs: ['#e2f5f2'],
  windows: ['#ffe08a'],
  shadow: '#0c164488',
};

function curtain(brush: Brush, hem: number, tilt: number, colours: string[]): void {
  const offset = brush.random.between(0, 1);
  for (let x = 0; x < WIDTH; x += 5) {
    const fold = 48 * brush.swing(1, offset + x / 720) + 16 * brush.swing(-1, x / 270);
    const y = hem + tilt * x + fold;
    const height = brush.random.between(270, 340) + 50 * brush.swing(1, x / 190);
    brush.box(x, y - height, 5, height, brush.fadeDown(y - height, y, colours));
  }
}

function heavens(brush: Brush): void {
  sky(brush, SHORE, [NIGHT, '#12235a', '#124a7a', '#2aa0a0', '#3cc2ac']);
  stars(brush, 900, '#eafcf4');
  curtain(brush, 560, 0.16, ['#7a4ad800', '#7a4ad820', '#8a52dc48', '#d66ad099', '#d66ad000']);
  curtain(brush, 820, -0.2, [
    '#2fa8c800',
    '#2fa8c818',
    '#2fc8b838',
    '#30dcb060',
    '#3fe6a8a0',
    '#c0ffc8f0',
    '#3fe6a800',
  ]);
}

function range(brush: Brush): void {
  mountain(brush, '560,1100 800,800 880,830 1010,660 1120,800 1300,900', 1250, PEAKS);
  mountain(brush, '-150,1000 20,830 110,860 290,650 400,810 470,820 760,1150', 1280, PEAKS);
  hill(
    brush,
    points('0,1200 300,1270 700,1230 1200,1130'),
    SHORE,
    brush.fadeDown(1150, SHORE, ['#2a8498', '#8fe6d0']),
  );
  const skyline = '0,1205 300,1275 700,1235 1200,1135';
  const foliage: Foliage[] = [
    ['#1c5c7e', '#7fd0c8'],
    ['#16486c', '#4aa8b0'],
  ];
  wood(brush, { skyline, depth: 150, count: 260, scale: 0.5, trees: [pine], foliage });
}

function crossing(brush: Brush): void {
  recede(brush, SHORE, (flat) => {
    flat.at({ x: 0, y: -270 }, () => {
      const stone = ['#5a78ac', '#1c2c60'];
      viaduct(flat, {
        length: FLAT_WIDTH,
        height: 270,
        span: 142,
        stone,
        coping: '#c9e9ee',
        shade: '#0d1a44',
      });
      train(flat, {
        carriages: 5,
        nose: 1160,
        line: FLAT_WIDTH,
        body: '#b02a3c',
        band: '#e2603f',
        roof: '#121a3c',
        glass: '#ffe08a',
        steam: ['#fff6e4', '#a9bfe0'],
      });
    });
  });
}

function water(brush: Brush): void {
  lake(brush, SHORE, 2.4, ['#12507088', '#1a7a88aa']);
  glints(brush, `0,${SHORE} 1200,${SHORE}`, 280, 60, '#9df5d4');
}

function hamlet(brush: Brush): void {
  const snow = brush.fadeDown(1400, 1680, ['#d5f1ef', '#5b8fbe']);
  hill(brush, points('0,1410 200,1450 400,1530 520,1610 600,1690'), 1700, snow);
  const skyline = '0,1415 200,1455 330,1510';
  wood(brush, { skyline, depth: 30, count: 16, scale: 0.9, trees: [pine], foliage: [SNOWY] });
  clockTower(brush, { x: 205, y: 1540, scale: 0.95 }, CABINS);
  for (const [x, y] of points('130,1535 275,1555 385,1590 190,1610 305,1645 455,1660')) {
    brush.glow(x, y, 70, '#ffd98a');
    house(brush, { x, y, scale: 1.05 }, CABINS, x < 200 ? 2 : 1);
  }
  pine(brush, { x: 30, y: 1720, scale: 4.4 }, SNOWY);
}

function lookout(brush: Brush): void {
  hill(brush, points('640,1690 760,1615 900,1590 1050,1570 1200,1500'), 1700, '#b9e0e6');
  hill(brush, points('700,1690 860,1645 1050,1630 1200,1560'), 1700, '#6a9cc6');
  brush.glow(860, 1500, 170, '#7fe8cc');
  stag(brush, { x: 870, y: 1606, scale: 1.15, mirrored: true }, NIGHT);
  for (const [x, y] of scatter(brush.random, points('740,1635 1100,1590'), 50, 16)) {
    brush.stroke(`M${x - 7} ${y - 12}l7 12l1-17m-1 17l9-10`, NIGHT, 2);
  }
  pine(brush, { x: 1060, y: 1680, scale: 2.7 }, SNOWY);
  pine(brush, { x: 1175, y: 1730, scale: 5 }, SNOWY);
}

export const auroraSleeper: Scene = {
  layers: [heavens, range, crossing, water, hamlet, lookout],
  inks: {
    title: '#fff3d6',
    titleShadow: '#b02a3c',
    subtitle: '#ffd678',
    dark: NIGHT,
    accent: '#b02a3c',
  },
};
