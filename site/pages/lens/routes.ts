import type { LENS_ROUTES } from '../../../sdk/model/lens-paths.ts';
import type { PageEntry } from '../../page-entry.ts';

export const LENS_PAGES: Record<(typeof LENS_ROUTES)[number], PageEntry> = {
  '/scenes/*': { load: () => import('./scene-page.tsx') },
  '/scenes/try/*': { load: () => import('./try-page.tsx') },
  '/scenes/world/*': { load: () => import('./scan-page.tsx') },
};
