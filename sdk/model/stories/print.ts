import type { Size } from '../media/image-size.ts';
import { msg } from '../messages/message.ts';
import type { Area } from './place.ts';

/** Upright, in points of 1/72 inch, as all of this file. */
export const PAPERS = {
  a4: { name: msg('wizard.paper.a4', 'A4'), width: 595.28, height: 841.89 },
  a3: { name: msg('wizard.paper.a3', 'A3'), width: 841.89, height: 1190.55 },
  letter: { name: msg('wizard.paper.letter', 'Letter'), width: 612, height: 792 },
};

export type Paper = keyof typeof PAPERS;

/** The picture that a story's PDFs have. */
export interface PrintedPoster extends Size {
  /** The upload that it comes from. */
  path: string;
}

export const PAPER_IDS = Object.keys(PAPERS) as Paper[];

/** Below this, a poster looks soft from an arm's length. */
const LEAST_SHARP_DPI = 120;
/** Shares of the paper's short side. The margin is more than office printers leave blank. */
const MARGIN = 0.05;
const BAND = 0.18;
const GAP = 0.02;

export interface PrintLayout {
  page: Size;
  picture: Area;
  /** Below the picture: the QR code and the printed code. */
  band: Area;
}

/** The paper turns to suit the picture, which is never cropped. */
export function printLayout(poster: Size, paper: Paper): PrintLayout {
  const { width: short, height: long } = PAPERS[paper];
  const page =
    poster.width > poster.height ? { width: long, height: short } : { width: short, height: long };
  const margins = 2 * MARGIN * short;
  const below = (GAP + BAND) * short;
  const scale = Math.min(
    (page.width - margins) / poster.width,
    (page.height - margins - below) / poster.height,
  );

  const [width, height] = [poster.width * scale, poster.height * scale];
  const top = (page.height - height - below) / 2;
  return {
    page,
    picture: { x: (page.width - width) / 2, y: top, width, height },
    band: {
      x: margins / 2,
      y: top + height + GAP * short,
      width: page.width - margins,
      height: BAND * short,
    },
  };
}

export function printsSharply(poster: Size, paper: Paper): boolean {
  const inches = printLayout(poster, paper).picture.width / 72;
  return poster.width / inches >= LEAST_SHARP_DPI;
}
