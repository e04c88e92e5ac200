import type { PollResult } from '../stories/poll.ts';
import type { StickerKind } from '../stories/sticker.ts';
import type { Report } from './report.ts';

export interface SlideCounts {
  /** The views that came to it. */
  reached: number;
  /** Those of them that got no further. */
  left: number;
}

/** How far people watched a story. Counts stay with their slide when the order changes. */
export interface DropOff {
  /** The story's id. */
  storyId: string;
  /** The story's name. */
  storyName: string;
  /** Its slides, in today's order. */
  slides: (SlideCounts & {
    /** The slide's id. */
    id: string;
    /** The address of a small picture of it. */
    thumbUrl?: string;
  })[];
  /** All the slides that it no longer has, together. */
  removed: SlideCounts;
  /** Views in players that do not tell of slides. */
  otherViews: number;
}

export interface ButtonTaps {
  /** The id of the button or sticker. */
  id: string;
  /** Its story's id. */
  storyId: string;
  /**
   * Its story's name.
   * @example "Market day"
   */
  storyName: string;
  /** What kind of button or sticker it is. */
  kind: StickerKind;
  /**
   * What it says.
   * @example "Enter to win"
   */
  label: string;
  /** For a sticker, the number of its slide, from 1. */
  slide?: number;
  /** How often it was pressed. */
  taps: number;
  /** How often its story was viewed. */
  views: number;
}

export interface ContentReport extends Report {
  /** How far people watched the chosen story, or else the most viewed. */
  dropOff?: DropOff;
  /** Every button, with the most tapped first. */
  buttons: ButtonTaps[];
  /** Taps on buttons that have been removed, or from before taps were told apart. */
  otherTaps: number;
  /** Every answer since a poll was last reworded, whatever the period or code. */
  polls: (PollResult & {
    /** The id of the poll's story. */
    storyId: string;
    /**
     * That story's name.
     * @example "Market day"
     */
    storyName: string;
  })[];
}
