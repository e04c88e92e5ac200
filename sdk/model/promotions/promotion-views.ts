import type { Revised } from '../documents/revision.ts';
import type { KitLook } from '../kits/brand-kit.ts';
import type { Prize } from './prize.ts';
import type { Promotion, PromotionPhase } from './promotion.ts';

export interface OfferedPrize extends Pick<Prize, 'id' | 'name' | 'stock' | 'draw' | 'fields'> {
  pictureUrl?: string;
  remaining: number;
}

/** A promotion as anybody may see it: all that a prize card needs. */
export interface Offer
  extends Omit<
    Promotion,
    'userId' | 'create' | 'time' | 'picture' | 'notes' | 'host' | keyof Revised
  > {
  pictureUrl?: string;
  prizes: OfferedPrize[];
  phase: PromotionPhase;
  /** The server's clock, so that a wrong one on the device changes no countdown. */
  now: number;
  /** Its owner's look, if they have a brand kit. */
  kit?: KitLook;
}

export interface OwnPrize extends Prize {
  /** The coupon codes that nobody has won yet. */
  codes: string[];
}

/** A promotion as its owner edits it. */
export interface OwnPromotion {
  promotion: Promotion;
  prizes: OwnPrize[];
  /** From the first entry on, the settings that decide the outcome are locked. */
  hasEntries: boolean;
}

export interface Tally {
  won: number;
  redeemed: number;
  remaining: number;
}

export interface PromotionReport extends Tally {
  entries: number;
  /** The days on which something was won or redeemed, oldest first, as `2026-12-25`. */
  days: (Tally & { day: string })[];
}
