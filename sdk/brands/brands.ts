import type { Backend } from '../backend/backend.ts';
import { call } from '../backend/call.ts';
import { callWithId, type SaveOptions } from '../backend/call-with-id.ts';
import { perBackend } from '../backend/per-backend.ts';
import { isPassingFault } from '../backend/retry.ts';
import type { Brand, ReceivedInvitation } from '../model/brands/brand.ts';
import type { Move } from '../model/brands/move.ts';

/** The brands that the signed-in person is in, or is invited to. */
export interface Brands {
  /** By name, each with the person's role. */
  list(): Promise<{ items: Brand[] }>;
  /** The person becomes its admin. */
  create(name: string, options?: SaveOptions): Promise<Brand>;
  leave(brandId: string): Promise<void>;
  /** How far the person's latest move into a brand has come. */
  getMove(): Promise<{ move?: Move }>;
  listInvitations(): Promise<{ items: ReceivedInvitation[] }>;
  /** It fails as accepting would, and so tells why an invitation's link is of no use. */
  getInvitation(brandId: string): Promise<ReceivedInvitation>;
  acceptInvitation(brandId: string): Promise<Brand>;
  declineInvitation(brandId: string): Promise<void>;
}

export const brandsOf = perBackend(
  (backend): Brands => ({
    list: () => call(backend, 'listBrands', {}),
    create: (name, { saveId } = {}) => callWithId(backend, 'createBrand', { name, saveId }),
    async leave(brandId) {
      await call(backend, 'leaveBrand', { brandId });
    },
    getMove: () => call(backend, 'getMove', {}),
    listInvitations: () => call(backend, 'listMyInvitations', {}),
    getInvitation: (brandId) => call(backend, 'getInvitation', { brandId }),
    acceptInvitation: (brandId) => acceptInvitation(backend, brandId),
    async declineInvitation(brandId) {
      await call(backend, 'declineInvitation', { brandId });
    },
  }),
);

/** An invitation works once, so after a lost reply only the person's brands can tell whether it did. */
async function acceptInvitation(backend: Backend, brandId: string): Promise<Brand> {
  try {
    return await call(backend, 'acceptInvitation', { brandId });
  } catch (error) {
    if (!isPassingFault(error)) throw error;
    const { items } = await call(backend, 'listBrands', {});
    const joined = items.find(({ id }) => id === brandId);
    if (!joined) throw error;
    return joined;
  }
}
