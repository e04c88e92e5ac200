import { call } from '../backend/call.ts';
import { perBackend } from '../backend/per-backend.ts';
import type { Input, Result } from '../contract/index.ts';
import type { Paging } from '../model/documents/document.ts';
import type { ShortLink } from '../model/stories/story-code.ts';
import type { World } from '../model/stories/world.ts';

/** The published stories of a creator or of a category. */
export interface Worlds {
  /** By the creator's or the category's id. */
  get(worldId: string, paging?: Paging): Promise<World>;
  /** The start of each category's world. */
  list(): Promise<{ items: World[] }>;
  /** Rebuilds the caller's own. Publishing does the same in the background. */
  rebuild(): Promise<Result<'updateManifest'>>;
  /** The short link of the caller's own, which is made if it has none. A `code` becomes its link. */
  shortLink(wish?: Input<'setWorldLink'>): Promise<ShortLink>;
}

export const worldsOf = perBackend(
  (backend): Worlds => ({
    get: (worldId, paging) => call(backend, 'getWorld', { ...paging, worldId }),
    list: () => call(backend, 'listWorlds', {}),
    rebuild: () => call(backend, 'updateManifest', {}),
    shortLink: (wish) => call(backend, 'setWorldLink', { ...wish }),
  }),
);
