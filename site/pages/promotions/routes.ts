import { ACCESS } from '../../../sdk/model/audience.ts';
import type { PROMOTION_ROUTES } from '../../../sdk/model/promotion-paths.ts';
import type { PageEntry } from '../../page-entry.ts';

const access = ACCESS.createPromotion;

export const PROMOTION_PAGES: Record<(typeof PROMOTION_ROUTES)[number], PageEntry> = {
  '/promotions': { load: () => import('./promotions-page.tsx') },
  '/promotions/create': { access, load: () => import('./editing/create-page.tsx') },
  '/promotions/edit/*': { access, load: () => import('./editing/edit-page.tsx') },
  '/promotions/prize/*': { access, load: () => import('./editing/prize-page.tsx') },
  '/promotions/item/*': { load: () => import('./item-page.tsx') },
  '/promotions/fairness/*': { load: () => import('./fairness/fairness-page.tsx') },
  '/promotions/redeem/*': { bare: true, load: () => import('./redeem/redeem-page.tsx') },
  '/gifts/gift/*': { load: () => import('../gifts/gift-page.tsx') },
};
