import type { Brush } from '../canvas/brush.ts';
import { points } from '../canvas/outline.ts';
import { steelArch } from '../motifs/bridges.ts';
import { clockTower, type HouseInks, house } from '../motifs/buildings.ts';
import { crag, hill, type MountainInks, mountain } from '../motifs/land.ts';
import { flowerBed } from '../motifs/plants.ts';
import { birds, cloud, sky, sun } from '../motifs/sky.ts';
import { train } from '../motifs/train.ts';
import { broadleaf, type Foliage, pine, wood } from '../motifs/trees.ts';
import { glints } from '../motifs/water.ts';
import type { Scene } from './scene.ts';

const SLATE = '#12304a';
const RED = '#d3342c';
const FIRS: Foliage[] = [
  ['#0f3d42', '#2f7d5c'],
  ['#123240', '#22664f'],
];
const PEAKS: MountainInks = {
  rock: '#6f7fa8',
  snow: '#fff8ea',
  shadow: '#1f52a49c',
  mist: '#b4dcdc',
};
const CHALETS: HouseInks = {
  walls: ['#fff4dc', '#e9b877', '#fff4dc'],
  roofs: [RED, '#6b3a30'],
  windows: [SLATE],
  shadow: '#23406a66',
};

function morning(brush: Brush): void {
  sky(brush, 1400, ['#12508e', '#2f8cc0', '#a4dade', '#ffeec4', '#ffeec4']);
  sun(brush, 190, 690, 70, '#fff6d0');
  cloud(brush, { x: 1020, y: 610, scale: 1.05 }, '#fffaf0', '#bcdcec');
  birds(brush, { x: 250, y: 520, scale: 0.9 }, 5, SLATE);
}

function summits(brush: Brush): void {
  mountain(brush, '-160,1000 30,760 130,830 220,800 480,1080', 1200, PEAKS);
  mountain(brush, '760,1000 960,740 1020,770 1110,670 1330,950', 1200, PEAKS);
  mountain(
    brush,
    '60,1150 330,830 420,790 540,540 630,440 700,560 740,690 850,780 1200,1150',
    1280,
    PEAKS,
  );
}

function valley(brush: Brush): void {
  const treeline = '0,1130 300,1200 650,1230 1200,1100';
  hill(brush, points(treeline), 1700, '#5fa39c');
  const foliage: Foliage[] = [
    ['#3a8088', '#78b8a8'],
    ['#2c6c78', '#5fa39c'],
  ];
  wood(brush, { skyline: treeline, depth: 170, count: 520, scale: 0.42, trees: [pine], foliage });
  hill(
    brush,
    points('0,1330 400,1370 800,1340 1200,1290'),
    1700,
    brush.fadeDown(1320, 1600, ['#d5e07c', '#6fae52']),
  );
  hill(
    brush,
    points('0,1440 450,1500 800,1470 1200,1400'),
    1700,
    brush.fadeDown(1440, 1680, ['#a9cc5c', '#3f8c4c']),
  );
  brush.fill(
    'M690 1350Q560 1400 660 1440T520 1540T470 1700H660Q540 1610 640 1555T700 1430Q600 1395 690 1350',
    '#c9f0f0',
  );
  glints(brush, '545,1560 590,1555', 80, 9, '#6fb8d0');
  wood(brush, {
    skyline: '300,1365 1000,1335',
    depth: 30,
    count: 34,
    scale: 0.5,
    trees: [pine],
    foliage: FIRS,
  });
  for (const skyline of ['200,1420 400,1450', '900,1420 1000,1400', '690,1560 960,1570']) {
    wood(brush, {
      skyline,
      depth: 70,
      count: 11,
      scale: 0.5,
      trees: [broadleaf, pine],
      foliage: FIRS,
    });
  }
  clockTower(brush, { x: 800, y: 1460, scale: 0.8 }, CHALETS);
  for (const [x, y] of points('545,1425 860,1462 470,1465 765,1495 850,1535 440,1540')) {
    house(brush, { x, y, scale: 0.8 }, CHALETS, brush.random.pick([1, 2]));
  }
}

function climb(brush: Brush): void {
  brush.at({ x: -40, y: 1370, turn: -15, scale: 1.3 }, () => {
    train(brush, {
      carriages: 2,
      nose: 750,
      line: 1060,
      body: RED,
      band: '#fff4dc',
      roof: SLATE,
      glass: '#8fd0e0',
      steam: ['#ffffff', '#8fb0d8'],
    });
    // Sheared, so that the posts stay upright under the sloping deck.
    brush.context.transform(1, 0, -0.27, 1, 0, 0);
    brush.at({ x: 90, y: 0 }, () => steelArch(brush, 840, 190, SLATE));
    brush.stroke('M-20 4H1040', SLATE, 9);
  });
}

function gorge(brush: Brush): void {
  const rock: [string, ...string[]] = ['#6a6c8c', '#d9c4a8', '#343f66', '#9a92a0'];
  crag(brush, '0,1368 110,1340 150,1470 230,1580 300,1700', 1700, rock);
  crag(brush, '930,1700 990,1450 1030,1300 1075,1082 1200,1046', 1700, rock);
  for (const skyline of ['0,1560 330,1660', '930,1640 1200,1440']) {
    wood(brush, { skyline, depth: 110, count: 13, scale: 1.9, trees: [pine], foliage: FIRS });
  }
}

function meadow(brush: Brush): void {
  const leaves = ['#0f3d42', '#22664f', '#4f9a50'];
  const petals = ['#fffaf0', '#fffaf0', '#3f62d0', '#ffd24a', '#ee5a6a'];
  flowerBed(brush, { skyline: '0,1630 600,1660 1200,1620', count: 260, leaves, petals });
}

export const silverhorn: Scene = {
  layers: [morning, summits, valley, climb, gorge, meadow],
  inks: { title: '#fffaf0', titleShadow: SLATE, subtitle: '#ffe9a0', dark: SLATE, accent: RED },
};
