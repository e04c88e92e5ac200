import type { Revised } from '../documents/revision.ts';
import type { KitLook } from '../kits/brand-kit.ts';
import type { Message } from '../messages/message.ts';

export const PLAYLIST_LIMITS = { nameLength: 60, stories: 100 } as const;

/** An ordered list of an owner's stories. It only names them: readers skip those that are off the air. */
export interface Playlist extends Revised {
  id: string;
  userId: string;
  name: string;
  storyIds: string[];
  create: number;
}

/** What feeds a story row: a playlist, or all of a creator's stories. */
export type RowSource = { playlistId: string } | { worldId: string };

export type RowShape = 'bubbles' | 'cards';

/** Enough of a story to draw its bubble or card. */
export interface RowItem {
  id: string;
  name: string;
  /** For a story without a name, the message of which `name` is the English. */
  nameStandIn?: Message;
  /** It changes when the slides do, which makes the story unseen again. */
  version: string;
  /** A small square picture. */
  bubbleUrl: string;
  thumbUrl: string;
  /** The poster's dominant colour, as CSS. */
  colour: string;
}

/** All that a story row needs, in one reply. */
export interface Row {
  userId: string;
  name: string;
  /** The stories that are on the air, in order. */
  items: RowItem[];
  /** Its owner's look, if they have a brand kit. */
  kit?: KitLook;
  /** When a schedule next changes them. */
  validUntil?: number;
}
