import { call } from '../backend/call.ts';
import { perBackend } from '../backend/per-backend.ts';
import type { Author, AuthorKind } from '../model/accounts/authors.ts';
import type { Page, Paging } from '../model/documents/document.ts';

/** Who may author on a closed host. All of it is for managers. */
export interface AuthorList {
  list(kind?: AuthorKind, paging?: Paging): Promise<Page<Author>>;
  /** An address that has no account gets one. */
  name(email: string): Promise<Author>;
  remove(userId: string): Promise<void>;
}

export const authorsOf = perBackend(
  (backend): AuthorList => ({
    list: (kind, paging) => call(backend, 'listAuthors', { kind, ...paging }),
    name: (email) => call(backend, 'nameAuthor', { email }),
    async remove(userId) {
      await call(backend, 'removeAuthor', { userId });
    },
  }),
);
