import { type Brush, FULL_TURN } from '../canvas/brush.ts';

export interface Train {
  carriages: number;
  /** Where the engine's nose is on the poster, and how much of the line can be seen. */
  nose: number;
  line: number;
  body: string;
  band: string;
  roof: string;
  glass: string;
  steam: readonly [light: string, shade: string];
}

const IRON = '#141428';
const BRASS = '#f7c45c';
const ENGINE_LENGTH = 200;
const CARRIAGE_LENGTH = 172;

function wheel(brush: Brush, x: number, radius: number, colour: string): void {
  brush.at({ x, y: -radius, scale: radius / 20, turn: brush.cycle(12) * 360 }, () => {
    brush.disc(0, 0, 20, colour);
    brush.disc(0, 0, 17, IRON);
    brush.stroke('M-17 0H17M0-17V17M-12-12L12 12M12-12L-12 12', colour, 1.8);
    brush.disc(0, 0, 4, BRASS);
  });
}

function engine(brush: Brush, { body, band, roof, glass }: Train): void {
  brush.fill('M-198-14V-36H-4V-22L8-3H-14V-14ZM-42-34V-73H-18Q-6-54-18-34Z', IRON);
  brush.fill('M-38-70L-41-98H-21L-24-70ZM-196-62Q-186-78-172-62Z', IRON);
  brush.fill('M-196-34V-63H-174V-86H-130V-73H-42V-34Z', body);
  brush.box(-130, -69, 88, 6, '#ffffff55');
  brush.box(-196, -44, 154, 10, `${IRON}55`);
  brush.fill('M-181-85Q-152-98-123-85Z', roof);
  brush.fill('M-168-79h14v19h-14ZM-150-79h14v19h-14Z', glass);
  brush.fill('M-92-72V-81a9 9 0 0 1 18 0V-72ZM-120-72l2-13h5l2 13ZM-44-101h26v5h-26Z', BRASS);
  brush.stroke('M-128-72V-36M-100-72V-36M-66-72V-36M-43-72V-36M-196-35H-6M-128-56H-22', BRASS, 1.8);
  brush.disc(-152, -48, 6, BRASS);
  for (const x of [-146, -106, -66]) wheel(brush, x, 19, band);
  for (const x of [-182, -26]) wheel(brush, x, 9, band);
  const crank = brush.cycle(12, 0.1) * FULL_TURN;
  const pin = `${-146 + 10 * Math.cos(crank)} ${-19 + 10 * Math.sin(crank)}`;
  brush.stroke(`M${pin}h80L-38-25`, '#f4ecdc', 3.4);
  brush.stroke('M-38-26h16', body, 13);
  brush.glow(-8, -66, 30, '#ffe9a8');
  brush.disc(-10, -66, 5.5, '#fffbe6');
}

function carriage(brush: Brush, { body, band, roof, glass }: Train): void {
  brush.fill('M-174-64h8v44h-8ZM-164-22H-6v10H-164ZM-105-14h40v8h-40Z', IRON);
  brush.box(-167, -72, 165, 53, body);
  brush.box(-167, -69, 165, 28, band);
  brush.fill('M-170-71Q-166-84-146-84H-23Q-3-84 1-71Z', roof);
  for (let x = -159; x < -15; x += 22) {
    brush.box(x - 1, -66, 18, 22, IRON);
    brush.box(x + 0.5, -64.5, 15, 19, glass);
    brush.fill(`M${x} -65h6l-6 13ZM${x + 16} -65h-6l6 13Z`, `${body}99`);
    brush.box(x + 5, -87, 6, 4, roof);
    if (brush.random.chance(0.45))
      brush.fill(`M${x + 3} -45q1-5 4-5a3.4 3.4 0 1 1 2 0q3 0 4 5Z`, IRON);
  }
  brush.stroke('M-161-36H-96M-73-36H-8M-161-24H-8', BRASS, 1.4);
  brush.disc(-84.5, -33, 4.5, BRASS);
  for (const x of [-146, -126, -43, -23]) wheel(brush, x, 8, band);
}

function steam(brush: Brush, length: number, [light, shade]: Train['steam']): void {
  const { random } = brush;
  const puffs = Array.from({ length: 64 }, (_, index) => {
    const age = brush.cycle(2, index / 64) ** 1.5;
    const swell = Math.min(1, age * 3.5) ** 0.7 * Math.min(1, (1 - age) * 1.7);
    const y = -102 - 95 * age ** 0.45 + random.around(24) * Math.min(1, age * 4);
    return {
      age,
      x: -31 - age * length,
      y,
      radius: 6 * (1 - age) + swell * random.between(16, 38),
    };
  });
  for (const { x, y, radius } of puffs.sort((first, second) => second.age - first.age)) {
    brush.disc(x, y, radius, shade);
  }
  for (const { x, y, radius } of puffs)
    brush.disc(x - radius * 0.1, y - radius * 0.22, radius * 0.78, light);
}

/** Runs right along y = 0, leaves the picture, and is back in its place as the clip ends. */
export function train(brush: Brush, design: Train): void {
  const length = ENGINE_LENGTH + design.carriages * CARRIAGE_LENGTH;
  const journey = design.line + length + 60;
  const x = brush.cycle(1, (design.nose + 30) / journey) * journey - 30;
  brush.at({ x, y: 0 }, () => {
    steam(brush, length - 40, design.steam);
    for (let index = 0; index < design.carriages; index++) {
      brush.at({ x: -ENGINE_LENGTH - index * CARRIAGE_LENGTH, y: 0 }, () =>
        carriage(brush, design),
      );
    }
    engine(brush, design);
  });
}
