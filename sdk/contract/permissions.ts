import { z } from 'zod';
import {
  type Grant,
  PERMISSION_IDS,
  type PermissionResults,
} from '../model/accounts/permissions.ts';
import type { Page } from '../model/documents/document.ts';
import { webOrigin } from '../model/links/urls.ts';
import { msg } from '../model/messages/message.ts';
import { paging } from './fields.ts';
import { takes } from './operation.ts';
import { because } from './reasons.ts';

const requester = z
  .string()
  .max(300)
  .transform(webOrigin)
  .pipe(
    z.string(because(msg('error.input.origin', 'Must be an origin such as https://shop.example.'))),
  );

/**
 * Connected sites. A widget on a partner's page is a guest, until a person lets that site use parts
 * of their account.
 */
export const permissionOperations = {
  /**
   * Get a site's permissions. Gives the caller's answers to one site, by permission. A partner's
   * page can ask only about itself.
   */
  getPermissions: takes(
    z.strictObject({
      /**
       * The site's origin.
       * @example "https://shop.example"
       */
      requester,
    }),
  ).returns<PermissionResults>(),

  /**
   * Grant or withdraw a permission. A withdrawal holds at once for the site's sessions, and ends
   * those that have nothing left.
   */
  setPermissions: takes(
    z.strictObject({
      /**
       * The site's origin.
       * @example "https://shop.example"
       */
      requester,
      /**
       * What the site may do: read the profile, chat, make stories, or have notifications pushed.
       */
      permissionId: z.enum(PERMISSION_IDS),
      /**
       * `true` to grant it, and `false` to refuse or withdraw it.
       * @example true
       */
      granted: z.boolean(),
      /** Whether the site said that it needs this. */
      level: z.enum(['required', 'optional']).optional(),
    }),
  ).returns<PermissionResults>(),

  /** List connected sites. Gives the sites that the caller has granted something. */
  listGrants: takes(z.strictObject(paging)).returns<Page<Grant>>(),

  /**
   * Make a token for a site. With it, `signIn` gives that site a session that can do what it has
   * been granted.
   * @throws failed-precondition The site has been granted nothing.
   */
  createGrantToken: takes(
    z.strictObject({
      /**
       * The site's origin.
       * @example "https://shop.example"
       */
      requester,
    }),
  ).returns<{
    /** A single-use token for `signIn`. */
    token: string;
  }>(),
};
