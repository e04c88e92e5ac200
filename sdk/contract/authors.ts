import { z } from 'zod';
import { AUTHOR_KINDS, type Author } from '../model/accounts/authors.ts';
import type { Page } from '../model/documents/document.ts';
import { email } from './codes.ts';
import { id, paging } from './fields.ts';
import { type Empty, takes } from './operation.ts';

/** Authors. On a closed host, only managers, those whom they name, and brands make stories and promotions. */
export const authorOperations = {
  /** Ask whether you may author. Unlike `getOwner`, it also answers a partner's page. */
  getAuthorship: takes(z.strictObject({})).returns<{
    /** Whether the owner that the request acts for may make and publish things. */
    mayAuthor: boolean;
  }>(),

  /** List authors. Gives a manager the accounts or brands that may author for one reason. */
  listAuthors: takes(
    z.strictObject({
      /** Those whom a manager has named, the managers, or the brands. */
      kind: z.enum(AUTHOR_KINDS).default('named'),
      ...paging,
    }),
  ).returns<Page<Author>>(),

  /** Name an author. An address that has no account gets one, so they need only sign in. */
  nameAuthor: takes(
    z.strictObject({
      /**
       * The address that they sign in with.
       * @example "ana@example.com"
       */
      email,
    }),
  ).returns<Author>(),

  /** Remove an author. What they have published stays, and so do their places in brands. */
  removeAuthor: takes(
    z.strictObject({
      /** Their id, from `listAuthors`. */
      userId: id,
    }),
  ).returns<Empty>(),
};
