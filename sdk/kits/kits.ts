import { call } from '../backend/call.ts';
import { callWithId } from '../backend/call-with-id.ts';
import { perBackend } from '../backend/per-backend.ts';
import type { Input } from '../contract/index.ts';
import type { BrandKit, Logo, PageKit } from '../model/kits/brand-kit.ts';

/** An owner's own look, for all that their visitors meet. */
export interface Kits {
  get(): Promise<{ kit?: BrandKit }>;
  /** Makes the kit, or changes the fields given. An empty one is removed. */
  save(kit: Input<'saveBrandKit'>): Promise<BrandKit>;
  /** What saving would make of a processed picture. */
  prepareLogo(path: string): Promise<Logo>;
  /** Brings back the default look. */
  delete(): Promise<void>;
  /** For anybody: the kit that dresses the host's page at this path. It sends no token. */
  getForPage(path: string): Promise<{ kit?: PageKit }>;
}

export const kitsOf = perBackend(
  (backend): Kits => ({
    get: () => call(backend, 'getBrandKit', {}),
    save: (kit) => callWithId(backend, 'saveBrandKit', kit),
    prepareLogo: (path) => call(backend, 'prepareLogo', { path }),
    getForPage: (path) => backend.call('getPageKit', { path }),
    async delete() {
      await call(backend, 'deleteBrandKit', {});
    },
  }),
);
