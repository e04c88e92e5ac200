export type { DrawEvidence, DrawRecord } from '../model/draw-record.ts';
export type { Entry, EntryStatus, Receipt, Standing } from '../model/entry.ts';
export type { Gift, GiftCheck, RedeemLink } from '../model/gift.ts';
export type { Draw, Prize } from '../model/prize.ts';
export type { Promotion } from '../model/promotion.ts';
export type { Offer, OwnPromotion, PromotionReport } from '../model/promotion-views.ts';
export type { EntryRequest } from './entering.ts';
export type { Promotions } from './promotions.ts';
