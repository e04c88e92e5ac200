import { ROLES } from '../../../sdk/model/brands/roles.ts';
import { actingFor, writeBrand } from '../../support/brands.ts';
import { worldsOn } from './world.ts';

export const BRAND_COLUMNS = [...ROLES, 'removed', 'otherAdmin'];

/** Two keys of the brand, in the admin's role. */
export const KEY_COLUMNS = ['key', 'revokedKey'];

/** Worlds whose owner is a brand. The same six people are in them all, as no row changes a person. */
export function brandWorldsOn(server) {
  const { as, newAccount, worldOf } = worldsOn(server);
  let people: Promise<object>;
  let standingBrand: Promise<object>;

  async function newPeople() {
    const accounts = await Promise.all(BRAND_COLUMNS.map(newAccount));
    return Object.fromEntries(BRAND_COLUMNS.map((name, index) => [name, accounts[index]]));
  }

  async function newBrand() {
    people ??= newPeople();
    const { removed, otherAdmin, ...members } = await people;
    const roles = Object.fromEntries(ROLES.map((role) => [members[role].userId, role]));
    const [brandId, otherId] = await server.running.services.documents.transact(
      async (transaction) => [
        writeBrand(transaction, { ...roles, [removed.userId]: 'admin' }),
        writeBrand(transaction, { [otherAdmin.userId]: 'admin' }),
      ],
    );

    const callers = { otherAdmin: { ...otherAdmin, headers: actingFor(otherId) } };
    for (const [name, person] of Object.entries({ ...members, removed })) {
      callers[name] = { ...person, headers: actingFor(brandId) };
    }
    await as(callers.admin)('removeMember', { userId: removed.userId });
    return { brandId, callers: { ...callers, ...(await keysMadeBy(callers.admin)) }, kept: {} };
  }

  async function keysMadeBy(admin) {
    const make = async (name) => (await as(admin)('createApiKey', { name, role: 'admin' })).result;
    const [working, revoked] = [await make('Working'), await make('Revoked')];
    await as(admin)('revokeApiKey', { id: revoked.id });
    return { key: { idToken: working.key }, revokedKey: { idToken: revoked.key } };
  }

  /** Its stories and promotions are new. So are the brand and its file, for a row that may use them up. */
  return async function brandWorld({ isOwn = false } = {}) {
    standingBrand ??= newBrand();
    const { brandId, callers, kept } = await (isOwn ? newBrand() : standingBrand);
    const owner = { ...callers.admin, userId: brandId };
    return { ...worldOf(owner, owner, kept), callers };
  };
}
