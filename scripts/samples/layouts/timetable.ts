import type { Brush } from '../canvas/brush.ts';
import { letter } from '../canvas/lettering.ts';
import { CENTRE } from '../canvas/sheet.ts';
import type { Story } from '../stories.ts';
import { PAPER } from './brand-band.ts';
import { frame } from './poster.ts';

/** A card with a ticket's notched corners. */
function card(inset: number): string {
  const [width, height] = [860 - 2 * inset, 930 - 2 * inset];
  const notch = 'a40 40 0 0 0';
  const topAndRight = `h${width}${notch} 40 40v${height}${notch}-40 40`;
  return `M${170 + inset} ${520 + inset}${topAndRight}h${-width}${notch}-40-40v${-height}${notch} 40-40`;
}

/** The day's departures on a card laid over the scene. */
export function timetable(brush: Brush, story: Story): void {
  const { dark, accent } = story.scene.inks;
  frame(brush, story);
  brush.at({ x: 10, y: 14 }, () => brush.fill(card(0), `${dark}99`));
  brush.fill(card(0), PAPER);
  brush.stroke(card(18), accent, 3);
  letter(brush, 'Timetable', CENTRE, 690, { size: 104, face: 'Limelight', colour: dark });
  letter(brush, 'EVERY DAY OF THE SEASON', CENTRE, 758, { size: 30, spacing: 8, colour: accent });

  brush.stroke(`M250 860v${(story.stops.length - 1) * 116}`, accent, 8);
  for (const [index, [time, place]] of story.stops.entries()) {
    const y = 860 + index * 116;
    brush.disc(250, y, 20, accent);
    brush.disc(250, y, 11, PAPER);
    const width = letter(brush, place, 300, y + 20, { size: 58, align: 'left', colour: dark });
    for (let x = 790; x > 320 + width; x -= 18) brush.disc(x, y + 17, 2.5, dark);
    letter(brush, time, 970, y + 20, { size: 58, align: 'right', colour: accent });
  }
  letter(brush, 'A window seat with every ticket', CENTRE, 1450, { size: 40, colour: dark });
}
