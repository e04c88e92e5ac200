import type { LENS_ROUTES } from '../../../sdk/model/lens-paths.ts';
import type { PageEntry } from '../../page-entry.ts';

export const LENS_PAGES: Record<(typeof LENS_ROUTES)[number], PageEntry> = {};
