import type { Logo } from '../kits/brand-kit.ts';
import type { Size } from '../media/image-size.ts';
import type { MediaFailure } from '../media/media.ts';

/** One page of a PDF: a story's poster, and the way from it to the story. */
export interface Sheet {
  /**
   * The story whose poster it has.
   * @format scoped-id
   */
  storyId: string;
  /**
   * The address that its QR code holds.
   * @example "https://stories.example/c/MARKET"
   */
  link: string;
  /**
   * The code that is printed beside that.
   * @example "MARKET"
   */
  code: string;
  /**
   * Where it will hang. It names the page among the PDF's bookmarks, and is not printed.
   * @example "Shop window"
   */
  label: string;
  /** What is printed in place of "Scan to watch". */
  heading?: string;
  /** A further line, which is printed under the code. */
  note?: string;
}

/** The picture that a story's PDFs have, in the largest size that there is of it. */
export interface PrintedPoster extends Size {
  /** The upload that it comes from. */
  path: string;
}

/** A poster, with what it takes to show its pages on a screen. */
export interface PreviewedPoster extends PrintedPoster {
  /**
   * Its story's id.
   * @format scoped-id
   */
  storyId: string;
  /**
   * Its story's name.
   * @example "Market day"
   */
  name: string;
  /** The address of its published copy. */
  url: string;
  /**
   * The colour of what the picture leaves free, as `#rrggbb`.
   * @example "#336699"
   */
  ground: string;
  /** Its story has another poster by now, which is not published yet. */
  isReplaced?: true;
}

/** A story that has no page in a PDF. */
export interface OmittedStory {
  /**
   * The story's id.
   * @format scoped-id
   */
  storyId: string;
  /**
   * The story's name.
   * @example "Market day"
   */
  name: string;
  /** What it lacks. */
  reason: 'noCode' | 'noPoster' | 'unpublished';
}

/** What the words beside a QR code share on every page. */
export interface Imprint {
  /**
   * The line above the code, unless a sheet has its own.
   * @example "Scan to watch"
   */
  heading: string;
  /**
   * The line that says where to type the code.
   * @example "or go to stories.example and enter"
   */
  invitation: string;
  /**
   * The colour of the bold words, as `#rrggbb`.
   * @example "#0b6b4f"
   */
  colour: string;
  /**
   * The name of the owner's brand, if it is printed.
   * @example "Fern & Kettle"
   */
  name?: string;
  /**
   * The language of the words, unless that is American English.
   * @example "fr"
   */
  locale?: string;
  /** The brand's logo. */
  logo?: Pick<Logo, 'url' | 'width' | 'height'>;
}

/** What a PDF would hold. */
export interface PrintPreview {
  /** Its pages, in order. */
  sheets: Sheet[];
  /** Each poster that those have. */
  posters: PreviewedPoster[];
  /** The stories that are left out. */
  omitted: OmittedStory[];
  /** What every page says. */
  imprint: Imprint;
}

/** A PDF that was asked for. */
export type Printout = {
  /** The id to ask about it by. */
  id: string;
} & (
  | {
      /** It is being made. */
      state: 'preparing';
      /**
       * How far that is, from 0 to 1.
       * @example 0.4
       */
      progress: number;
    }
  | {
      /** It can be downloaded. */
      state: 'ready';
      /** Its address, which needs no token and works for a quarter of an hour. */
      url: string;
    }
  | MediaFailure
);
