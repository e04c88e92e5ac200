import type { Gift } from '../promotions/gift.ts';
import type { MessageStory } from './chat.ts';

/** Where somebody was when they wrote, on their own word. */
export interface ChatOrigin {
  /**
   * The page's address, without its query and fragment.
   * @example "https://shop.example/menu"
   */
  page?: string;
  /** The recipient's story that they wrote about. */
  story?: MessageStory;
  /**
   * The printed code that led them to that story.
   * @example "MARKET"
   */
  code?: string;
  /**
   * That code's label.
   * @example "Shop window"
   */
  codeLabel?: string;
}

/** It has no code and no link, with which somebody else could use the gift. */
export type VisitorGift = Pick<
  Gift,
  'name' | 'promotionId' | 'promotionName' | 'state' | 'time' | 'redeemed' | 'redeemBy' | 'timeZone'
>;

/** What an owner knows of the other person in a chat. */
export interface ChatVisitor {
  /** Where they wrote from, if that is known. */
  origin?: ChatOrigin;
  /** What they have won in this owner's promotions, with the newest first. */
  gifts: VisitorGift[];
  /**
   * For one of the owner's signed-in customers, the `sub` of their token.
   * @example "1042"
   */
  customerId?: string;
}
