import type { Brush } from '../canvas/brush.ts';
import { heightAt, points } from '../canvas/outline.ts';
import { WIDTH } from '../canvas/sheet.ts';
import { viaduct } from '../motifs/bridges.ts';
import { clockTower, type HouseInks, house, lighthouse } from '../motifs/buildings.ts';
import { crag, hill } from '../motifs/land.ts';
import { flowerBed } from '../motifs/plants.ts';
import { birds, cloud, sky, sun } from '../motifs/sky.ts';
import { train } from '../motifs/train.ts';
import { broadleaf, cypress, type Foliage, wood } from '../motifs/trees.ts';
import { glints, sailingBoat } from '../motifs/water.ts';
import type { Scene } from './scene.ts';

const PLUM = '#2e1640';
const HORIZON = 900;
const QUAY = 1160;
const HEADLAND = '640,1150 730,1010 830,870 950,740 1080,680 1210,650';
const GREENS: Foliage = ['#1d3444', '#3f6f60'];
const TOWN: HouseInks = {
  walls: ['#ffe6bc', '#ffc66e', '#f79a78', '#fff1d6', '#ee7c62', '#8fc4b4'],
  roofs: ['#b5343c', '#8c2842', '#d2543a'],
  windows: [PLUM, PLUM, '#1f5f6e', '#fff4b0'],
  shadow: '#55205c77',
};

function sunset(brush: Brush): void {
  sky(brush, HORIZON, ['#3a1a54', '#82286a', '#e04e5a', '#fb9446', '#ffcc62']);
  sun(brush, 470, 810, 135, '#fff2b8');
  cloud(brush, { x: 1000, y: 610, scale: 1.1 }, '#ffc684', '#f58a6a');
  cloud(brush, { x: 170, y: 520, scale: 0.85, mirrored: true }, '#ffc684', '#f58a6a');
  cloud(brush, { x: 730, y: 790, scale: 0.55 }, '#ffe9ac', '#ffc474');
  birds(brush, { x: 540, y: 560 }, 7, PLUM);
  hill(brush, points('570,900 680,850 760,810 900,790'), HORIZON, '#d2606a');
  hill(brush, points('0,840 90,825 220,875 310,900'), HORIZON, '#d2606a');
}

function sea(brush: Brush): void {
  const depths = ['#f7a05a', '#b8506e', '#2f6484', '#17506c', '#123a58'];
  brush.box(0, HORIZON, WIDTH, 900, brush.fadeDown(HORIZON, 1680, depths));
  glints(brush, '0,930 1200,930', 740, 190, '#2a2a6070');
  glints(brush, '0,1050 1200,1050', 600, 90, '#f79a78');
  glints(brush, '375,903 565,903', 150, 70, '#fff2b8');
  glints(brush, '340,1050 600,1050', 290, 60, '#ffd678');
  glints(brush, '680,1185 1200,1185', 70, 44, '#ffdca0');
}

function harbourTown(brush: Brush): void {
  const { random } = brush;
  crag(brush, HEADLAND, QUAY, ['#6a2c58', '#a8485c', '#451e4c']);
  const trees = [cypress, broadleaf];
  wood(brush, { skyline: HEADLAND, depth: 30, count: 46, scale: 0.7, trees, foliage: [GREENS] });
  clockTower(brush, { x: 1010, y: 770, scale: 1.15 }, TOWN);
  for (let terrace = 760; terrace <= QUAY; terrace += 66) {
    for (
      let x = 1200;
      heightAt(points(HEADLAND), x - 20) < terrace - 20;
      x -= random.between(62, 92)
    ) {
      const y = terrace + random.around(13);
      house(brush, { x, y }, TOWN, random.pick([2, 2, 3]));
      if (random.chance(0.4))
        random.pick(trees)(brush, { x: x + 36, y: y + 22, scale: 0.65 }, GREENS);
    }
  }
  brush.at({ x: 620, y: QUAY, scale: 0.3 }, () => {
    viaduct(brush, {
      length: 2000,
      height: 110,
      span: 110,
      stone: ['#e89a70', '#8c3c58'],
      coping: '#ffe6bc',
      shade: PLUM,
    });
  });
}

function lanternPoint(brush: Brush): void {
  house(brush, { x: 105, y: 1012 }, TOWN, 1);
  lighthouse(brush, { x: 195, y: 1015, scale: 1.2 }, PLUM);
  crag(brush, '0,1030 70,1010 255,1012 300,1080 345,1105 385,1165', 1165, [
    '#5a2654',
    '#c85c5c',
    PLUM,
  ]);
  glints(brush, '0,1162 400,1162', 16, 36, '#fff1d6');
  sailingBoat(brush, { x: 610, y: 985, scale: 0.45 }, '#8c2842', PLUM);
  sailingBoat(brush, { x: 490, y: 1130, scale: 0.95 }, '#b5343c', PLUM);
  sailingBoat(brush, { x: 1090, y: 1325, scale: 0.8, mirrored: true }, '#ffc66e', PLUM);
}

function seaWall(brush: Brush): void {
  brush.at({ x: 0, y: 1450, scale: 1.2 }, () => {
    viaduct(brush, {
      length: 1000,
      height: 200,
      span: 150,
      stone: ['#e08464', '#6a2c58'],
      coping: '#ffd9a0',
      shade: PLUM,
    });
    train(brush, {
      carriages: 3,
      nose: 790,
      line: 1000,
      body: '#12857e',
      band: '#ffe6bc',
      roof: PLUM,
      glass: '#ffc452',
      steam: ['#fff1d6', '#f2a290'],
    });
  });
}

function garden(brush: Brush): void {
  const leaves = ['#14283c', '#1d4650', '#3f7f68'];
  const petals = ['#ffc452', '#f0584c', '#fff1d6'];
  flowerBed(brush, {
    skyline: '0,1570 250,1660 600,1720 950,1670 1200,1560',
    count: 210,
    leaves,
    petals,
  });
}

export const saffronCoast: Scene = {
  layers: [sunset, sea, harbourTown, lanternPoint, seaWall, garden],
  inks: { title: '#ffd678', titleShadow: PLUM, subtitle: '#fff1d6', dark: PLUM, accent: '#b5343c' },
};
