import type { Brush, Placement } from '../canvas/brush.ts';

export interface HouseInks {
  walls: string[];
  roofs: string[];
  windows: string[];
  /** Translucent, for the walls that face away from the light. */
  shadow: string;
}

function archedWindow(brush: Brush, x: number, y: number, inks: HouseInks): void {
  brush.fill(`M${x - 4} ${y}v-9a4 4 0 0 1 8 0v9Z`, brush.random.pick(inks.windows));
  brush.box(x - 5.5, y, 11, 2, inks.shadow);
}

/** A house with its gable to the light and its long side in shade; no two are alike. */
export function house(brush: Brush, place: Placement, inks: HouseInks, storeys = 2): void {
  const { random } = brush;
  const front = random.pick([38, 38, 55]);
  const side = random.pick([24, 40, 56]);
  const eaves = -10 - storeys * 21;
  const ridge = eaves - front * random.between(0.3, 0.55);
  const roof = random.pick(inks.roofs);
  brush.at(place, () => {
    brush.fill(
      `M${-front} 6V${eaves}L${-front / 2} ${ridge}L0 ${eaves}H${side}V6Z`,
      random.pick(inks.walls),
    );
    brush.box(0, eaves, side, 6 - eaves, inks.shadow);
    brush.box(side * 0.3 - 10, ridge - 9, 7, 12, roof);
    brush.fill(`M${-front / 2} ${ridge}H${side - 10}L${side + 5} ${eaves + 2}H2Z`, roof);
    brush.stroke(`M${-front - 3} ${eaves + 2}L${-front / 2} ${ridge}L2 ${eaves + 1}`, roof, 3.5);
    brush.disc(-front / 2, eaves - 3, 2.8, random.pick(inks.windows));
    for (let y = eaves + 21; y < 0; y += 21) {
      for (let x = 10.5 - front; x < -5; x += 17) archedWindow(brush, x, y, inks);
      for (let x = 12; x < side - 5; x += 16) archedWindow(brush, x, y, inks);
    }
  });
}

export function clockTower(brush: Brush, place: Placement, inks: HouseInks): void {
  const [wall = '', roof = ''] = [inks.walls[0], inks.roofs[0]];
  brush.at(place, () => {
    brush.box(-20, -150, 44, 156, wall);
    brush.fill('M-25-149Q-6-175 2-232Q10-175 29-149Z', roof);
    brush.fill(
      'M10 6V-149L2-232Q10-175 29-149H24V6ZM-20-118h30v4h-30ZM-20-78h30v4h-30Z',
      inks.shadow,
    );
    brush.stroke('M2-230V-248M-4-241H9', roof, 2);
    for (const x of [-12, 2]) archedWindow(brush, x, -126, inks);
    for (const y of [-52, -24]) archedWindow(brush, -5, y, inks);
    brush.disc(-5, -96, 12, inks.shadow);
    brush.disc(-5, -96, 10, '#fff6df');
    brush.stroke('M-5-103V-96L0-93', '#33202b', 1.8);
  });
}

export function lighthouse(brush: Brush, place: Placement, dark: string): void {
  const tower = 'M-40 0L-23-230H23L40 0Z';
  const beam = 900 * brush.swing(1, 0.2);
  brush.at(place, () => {
    brush.fill(`M0-260L${beam}-335V-205Z`, brush.fadeAcross(0, beam, ['#fff8dcee', '#fff8dc00']));
    brush.glow(0, -260, 90, '#fff3c4');
    brush.inside(tower, () => {
      brush.fill(tower, '#fff1d6');
      for (const y of [-205, -125, -45]) brush.fill(`M-45 ${y}l90-24v40l-90 24Z`, '#d23c3c');
      brush.fill('M7-230L12 0H50V-230Z', `${dark}66`);
    });
    for (const y of [-172, -96, -6]) brush.fill(`M-10 ${y}v-14a5 5 0 0 1 10 0v14Z`, dark);
    brush.box(-18, -280, 36, 44, '#ffe9a0');
    brush.disc(0, -261, 10, '#ffffff');
    brush.fill('M-36-238H36L24-222H-24ZM-25-278Q-18-300-3-304L0-324L3-304Q18-300 25-278Z', dark);
    brush.stroke(
      'M-18-280v42M18-280v42M-7-280v42M7-280v42M-34-238v-14H34v14M-26-252v14M26-252v14',
      dark,
      2,
    );
  });
}
