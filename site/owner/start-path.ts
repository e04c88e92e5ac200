import type { Owner } from 'storylens';
import type { Action } from '../../sdk/model/accounts/access.ts';
import { pathForBrand } from '../../sdk/model/brands/brand-paths.ts';

const STARTS: [Action, path: string][] = [
  ['editStories', '/stories'],
  ['answerChats', '/chats'],
  ['readReports', '/reports'],
];

/** Where somebody's work for an owner begins. */
export function startPath({ actions }: Owner): string {
  return STARTS.find(([action]) => actions.includes(action))?.[1] ?? '/brand';
}

/** Chooses a brand, or with none the person, and leads on to where their work begins. */
export function switchPath(brandId: string | undefined): string {
  return pathForBrand(brandId ? '/brand/start' : '/stories', brandId);
}
