import type { Brush } from '../canvas/brush.ts';
import { points } from '../canvas/outline.ts';
import { WIDTH } from '../canvas/sheet.ts';
import { balloon } from '../motifs/balloon.ts';
import { viaduct } from '../motifs/bridges.ts';
import { clockTower, type HouseInks, house } from '../motifs/buildings.ts';
import { hill } from '../motifs/land.ts';
import { mapleBough } from '../motifs/plants.ts';
import { birds, cloud, sky, sun } from '../motifs/sky.ts';
import { train } from '../motifs/train.ts';
import { broadleaf, cypress, type Foliage, pine, wood } from '../motifs/trees.ts';
import { glints, lake, sailingBoat } from '../motifs/water.ts';
import type { Scene } from './scene.ts';

const SPRUCE = '#143a3e';
const RUST = '#b5321f';
const GOLD = '#f2ab2e';
const CREAM = '#fff3d6';
const SHORE = 1340;
const AUTUMN: Foliage[] = [
  ['#c8501e', '#f08c2c'],
  ['#d98a1c', '#fbcc4c'],
  ['#8c2622', '#d2482a'],
  ['#4c5c2c', '#98a03c'],
];
const EVERGREEN: Foliage[] = [[SPRUCE, '#2f6a5a']];
const MANOR: HouseInks = {
  walls: [CREAM],
  roofs: ['#27565e'],
  windows: [SPRUCE],
  shadow: '#6a3a4055',
};

function afternoon(brush: Brush): void {
  sky(brush, SHORE, ['#8cc4b8', '#f6e6b4', '#f7bf7c', '#f09a62', '#f09a62']);
  sun(brush, 480, 850, 105, '#fffbe6');
  cloud(brush, { x: 1050, y: 790, scale: 1 }, '#fff8e4', '#f6c898');
  cloud(brush, { x: 520, y: 560, scale: 0.7 }, '#fff8e4', '#f6cf9c');
  birds(brush, { x: 590, y: 690, scale: 0.7 }, 6, '#6a3430');
}

function fells(brush: Brush): void {
  hill(
    brush,
    points('0,860 170,810 450,930 700,860 900,900 1200,820'),
    SHORE,
    brush.fadeDown(820, 1050, ['#b98890', '#f2b88c']),
  );
  hill(
    brush,
    points('0,920 260,980 520,1010 800,940 1200,990'),
    SHORE,
    brush.fadeDown(930, 1150, ['#7f6c88', '#e0987c']),
  );
  const slopes = ['0,990 250,1050 620,1170', '520,1170 860,1050 1200,960'];
  for (const skyline of slopes) {
    hill(brush, points(skyline), SHORE, '#7a3428');
    wood(brush, {
      skyline,
      depth: 240,
      count: 330,
      scale: 0.46,
      trees: [broadleaf],
      foliage: AUTUMN,
    });
    wood(brush, { skyline, depth: 200, count: 36, scale: 0.6, trees: [pine], foliage: EVERGREEN });
  }
  wood(brush, {
    skyline: '0,1260 1200,1260',
    depth: 90,
    count: 170,
    scale: 0.5,
    trees: [broadleaf],
    foliage: AUTUMN.slice(2),
  });
  clockTower(brush, { x: 1010, y: 1080, scale: 0.85 }, MANOR);
  for (const [x, y] of points('1075,1085 960,1100 1030,1112'))
    house(brush, { x, y, scale: 0.85 }, MANOR);
  const trees = [broadleaf, cypress];
  wood(brush, {
    skyline: '900,1135 1150,1125',
    depth: 20,
    count: 16,
    scale: 0.45,
    trees,
    foliage: AUTUMN,
  });
}

function causeway(brush: Brush): void {
  brush.at({ x: 0, y: SHORE - 100 }, () => {
    viaduct(brush, {
      length: WIDTH,
      height: 100,
      span: 130,
      stone: ['#ecd0a0', '#b98c70'],
      coping: CREAM,
      shade: '#4a2a30',
    });
    train(brush, {
      carriages: 3,
      nose: 860,
      line: WIDTH,
      body: '#14585a',
      band: CREAM,
      roof: '#1a2430',
      glass: '#ffd678',
      steam: ['#fffbee', '#e6c8b4'],
    });
  });
}

function mere(brush: Brush): void {
  lake(brush, SHORE, 1.5, ['#0f4a5a88', '#14707ecc']);
  glints(brush, `0,${SHORE} 1200,${SHORE}`, 330, 80, '#ffe6b0');
  sailingBoat(brush, { x: 520, y: 1540, scale: 1.15 }, GOLD, '#33202b');
  sailingBoat(brush, { x: 790, y: 1450, scale: 0.65, mirrored: true }, RUST, '#33202b');
}

function banks(brush: Brush): void {
  pine(brush, { x: 60, y: 1660, scale: 3.9 }, [SPRUCE, '#2f6a5a']);
  pine(brush, { x: 1150, y: 1660, scale: 3.4 }, [SPRUCE, '#2f6a5a']);
  for (const skyline of ['0,1570 200,1640 400,1740', '790,1740 1000,1640 1200,1560']) {
    wood(brush, {
      skyline,
      depth: 170,
      count: 44,
      scale: 1.05,
      trees: [broadleaf],
      foliage: AUTUMN,
    });
  }
}

function flight(brush: Brush): void {
  balloon(brush, { x: 640, y: 850, scale: 0.32 }, [RUST, CREAM, SPRUCE]);
  balloon(brush, { x: 330, y: 790, scale: 0.72 }, ['#1f7478', CREAM, RUST]);
  balloon(brush, { x: 1100, y: 520, scale: 0.45 }, [GOLD, CREAM, RUST]);
  balloon(brush, { x: 850, y: 650, scale: 1.55 }, [RUST, GOLD, SPRUCE]);
  mapleBough(brush, { x: -20, y: 470 }, [RUST, '#e0701e', GOLD, '#8c2622']);
}

export const ambermere: Scene = {
  layers: [afternoon, fells, causeway, mere, banks, flight],
  inks: { title: '#9c281c', titleShadow: CREAM, subtitle: SPRUCE, dark: SPRUCE, accent: RUST },
};
