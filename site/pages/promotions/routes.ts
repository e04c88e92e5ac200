import type { PROMOTION_ROUTES } from '../../../sdk/model/promotion-paths.ts';
import type { PageEntry } from '../../page-entry.ts';

export const PROMOTION_PAGES: Record<(typeof PROMOTION_ROUTES)[number], PageEntry> = {};
