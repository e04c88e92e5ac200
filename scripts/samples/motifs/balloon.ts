import type { Brush, Placement } from '../canvas/brush.ts';

const WICKER = '#5a3226';

/** One seam of the envelope, from -1 on the left edge to 1 on the right, closed round the right. */
function rightOfSeam(seam: number): string {
  const upper = `C${seam * 62}-110 ${seam * 100}-68 ${seam * 100}-16`;
  const lower = `C${seam * 100} 42 ${seam * 44} 76 ${seam * 20} 116`;
  return `M0-110${upper}${lower}H20C44 76 100 42 100-16C100-68 62-110 0-110`;
}

export function balloon(brush: Brush, place: Placement, silks: [string, string, string]): void {
  const [first, second, trim] = silks;
  const offset = brush.random.between(0, 1);
  const x = place.x + 14 * brush.swing(1, offset + 0.25);
  const y = place.y + 26 * brush.swing(1, offset);
  brush.at({ ...place, x, y }, () => {
    for (let gore = 0; gore < 11; gore++) {
      brush.fill(rightOfSeam(-Math.cos((gore / 11) * Math.PI)), gore % 2 ? second : first);
    }
    brush.inside(rightOfSeam(-1), () => {
      brush.stroke('M-104-8Q0 22 104-8M-40 100Q0 112 40 100', trim, 22);
      for (let along = -90; along <= 90; along += 18) {
        const sag = 7 - 15 * (along / 104) ** 2;
        brush.fill(`M${along} ${sag - 7}l5 7l-5 7l-5-7Z`, second);
        brush.stroke(`M${along - 9} ${sag + 11}q9 19 18 0`, trim, 2);
      }
      brush.fill(rightOfSeam(0.5), '#3a16303d');
    });
    brush.stroke('M-20 116L-12 146M20 116L12 146M-7 116L-5 146M7 116L5 146', WICKER, 1.3);
    brush.fill(`M-4 134Q-6 126 0 ${118 + 4 * brush.swing(16)}Q6 126 4 134Z`, '#f58a1f');
    brush.fill('M-16 145H16L13 166H-13Z', WICKER);
    brush.stroke('M-13 151H13M-12 156H12M-12 161H12', '#dba15a', 1.5);
  });
}
