import { Brush } from '../canvas/brush.ts';
import { letter, sizeToFit } from '../canvas/lettering.ts';
import { CENTRE, POSTER_HEIGHT, WIDTH } from '../canvas/sheet.ts';
import type { Story } from '../stories.ts';
import { brandBand, PAPER } from './brand-band.ts';

const TITLE_WIDTH = 970;

function heading(brush: Brush, { lettering, scene: { inks } }: Story): void {
  const title = lettering.title.toUpperCase();
  const size = sizeToFit(brush, title, 'Limelight', TITLE_WIDTH);
  const baseline = 190 + size * 0.7;
  const display = { size, face: 'Limelight', spacing: 4 } as const;
  const capitals = { colour: inks.subtitle, size: 30, spacing: 9 };
  letter(brush, lettering.slogan.toUpperCase(), CENTRE, 148, capitals);
  for (let depth = 7; depth > 0; depth--) {
    letter(brush, title, CENTRE + depth, baseline + depth, {
      ...display,
      colour: inks.titleShadow,
    });
  }
  letter(brush, title, CENTRE, baseline, { ...display, colour: inks.title });

  const subtitle = { ...capitals, size: 56, spacing: 20 };
  const width = letter(brush, lettering.subtitle.toUpperCase(), CENTRE, baseline + 82, subtitle);
  for (const mirrored of [false, true]) {
    brush.at({ x: CENTRE, y: baseline + 61, mirrored }, () => {
      const start = width / 2 + 20;
      brush.fill(`M${start} 0l10-10l10 10l-10 10Zm28-3L490 0L${start + 28} 3Z`, inks.subtitle);
    });
  }
}

/** One frame of the clip. */
export function frame(brush: Brush, story: Story): void {
  // A seed for each layer lets one be redrawn without reshuffling the others.
  for (const [index, layer] of story.scene.layers.entries()) {
    layer(new Brush(brush.context, brush.phase, index + 1));
  }
  heading(brush, story);
  brandBand(brush, story);
}

/** The clip's first frame within a paper margin. */
export function poster(brush: Brush, story: Story): void {
  frame(brush, story);
  brush.stroke(`M0 0H${WIDTH}V${POSTER_HEIGHT}H0Z`, PAPER, 36);
}
