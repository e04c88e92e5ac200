import type { Message } from '../messages/message.ts';

/** Each copy has the server write a whole promotion's stock. */
export const MOST_COPIES = 20;

/** What an account brings into a brand. */
export interface MoveChoice {
  /** The stories that move, with their files, codes, counts and poll answers. */
  storyIds: string[];
  /** The playlists that move. */
  playlistIds: string[];
  /** The promotions that are copied. */
  promotionIds: string[];
}

/** A promotion that could not be copied. */
export interface FailedCopy {
  /** The original's name. */
  name: string;
  /** Why not. */
  reason: Message;
}

/** An account's move into a brand. */
export interface Move {
  /** The brand that it goes into. */
  brandId: string;
  /** It stops early if the brand is deleted, or if the brand or the account is suspended. */
  state: 'running' | 'finished' | 'stopped';
  /** How many stories, playlists and promotions it has been through. */
  done: number;
  /** How many it has in all. */
  total: number;
  /** The promotions that were left out. */
  failedCopies: FailedCopy[];
}

export function sizeOf({ storyIds, playlistIds, promotionIds }: MoveChoice): number {
  return storyIds.length + playlistIds.length + promotionIds.length;
}
