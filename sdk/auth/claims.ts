import type { SignedIn } from '../backend/backend.ts';
import { call } from '../backend/call.ts';
import { perBackend } from '../backend/per-backend.ts';
import type { User } from '../model/accounts/user.ts';
import {
  applicationChangesClaims,
  type Claims,
  type CreatorState,
} from '../model/accounts/user.ts';
import type { Page, Paging } from '../model/documents/document.ts';

export interface Roles {
  /** Fetched once for each sign-in. */
  getClaims(): Promise<Claims>;
  /** Whether the host lets this owner make and publish things. It needs a session. */
  mayAuthor(): Promise<boolean>;
  applyForCreator(): Promise<CreatorState>;
  /** Accepts the promotion terms. */
  becomeOwner(): Promise<Claims>;
  /** For a manager: the approved creators, with their addresses. */
  listCreators(paging?: Paging): Promise<Page<User>>;
}

export const rolesOf = perBackend((backend): Roles => {
  let cached: { user: SignedIn | null; claims: Promise<Claims> } | undefined;

  async function getClaims(): Promise<Claims> {
    // Every sign-in gives a new object, even for the same user.
    const user = (await backend.identity()).$user.get();
    if (cached?.user !== user) cached = { user, claims: call(backend, 'getClaims', {}) };
    return cached.claims.catch((error) => {
      cached = undefined;
      throw error;
    });
  }

  return {
    getClaims,

    mayAuthor: async () => (await call(backend, 'getAuthorship', {})).mayAuthor,

    listCreators: (paging) => call(backend, 'listCreators', { ...paging }),

    async applyForCreator() {
      const { state } = await call(backend, 'applyForCreator', {});
      cached = undefined;
      if (applicationChangesClaims(state)) {
        const identity = await backend.identity();
        await identity.idToken(await identity.idToken());
        await getClaims();
      }
      return state;
    },

    async becomeOwner() {
      const claims = await call(backend, 'setIsOwner', {});
      cached = undefined;
      return claims;
    },
  };
});
