import { accountOf } from '../auth/account.ts';
import { call } from '../backend/call.ts';
import { callWithId } from '../backend/call-with-id.ts';
import { perBackend } from '../backend/per-backend.ts';
import { withResend } from '../backend/resend.ts';
import type { Input } from '../contract/index.ts';
import type { Owner } from '../model/brands/brand.ts';
import type { LogLine } from '../model/brands/brand-log.ts';
import type { Move } from '../model/brands/move.ts';
import type { Page, Paging } from '../model/documents/document.ts';
import type { Save } from '../model/documents/revision.ts';

/** The account or brand that a client acts for. */
export interface CurrentOwner {
  /** With the person's role, and every action that it allows. */
  get(): Promise<Owner>;
  /** The sites that may show its stories and promotions. With none, all may. */
  setEmbedOrigins(origins: string[], save?: Save): Promise<void>;
  renameBrand(name: string, save?: Save): Promise<Owner>;
  /** Begins to move the person's own things into the brand. `brands.getMove` follows it. */
  moveIn(choice: Input<'moveToBrand'>): Promise<Move>;
  /** Who did what for the brand, newest first. */
  listLog(paging?: Paging): Promise<Page<LogLine>>;
  /** Removes the brand, its stories, its files and its promotions, for good. */
  deleteBrand(): Promise<void>;
}

export const currentOwnerOf = perBackend(
  (backend): CurrentOwner => ({
    get: () => call(backend, 'getOwner', {}),
    async setEmbedOrigins(origins, save) {
      // An account's own state shows them too.
      if (!backend.brand && !backend.ownerOfKey)
        return accountOf(backend).setEmbedOrigins(origins, save);
      await callWithId(backend, 'setEmbedOrigins', { ...save, origins });
    },
    renameBrand: (name, save) => callWithId(backend, 'renameBrand', { ...save, name }),
    moveIn: (choice) => withResend(() => call(backend, 'moveToBrand', choice)),
    listLog: (paging) => call(backend, 'listBrandLog', { ...paging }),
    async deleteBrand() {
      await call(backend, 'deleteBrand', {});
    },
  }),
);
