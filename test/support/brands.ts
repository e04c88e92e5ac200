import { membersOf } from '../../sdk/model/brands/membership.ts';
import type { Role } from '../../sdk/model/brands/roles.ts';
import { generateId } from '../../sdk/model/documents/ids.ts';
import { USERS } from '../../server/accounts/collections.ts';
import { accountsOn, newEmail } from './accounts.ts';

export const BRAND_NAME = 'Fern & Kettle';

/** For `server.call` and `fetch`. */
export const actingFor = (brandId: string) => ({ 'Storylens-Brand': brandId });

/** Writes a membership, without the invitation that test/api/brands.test.ts covers. */
export function writeMember(transaction, brandId: string, userId: string, role: Role) {
  transaction.set(membersOf(brandId), { id: userId, userId, brandId, role, time: Date.now() });
}

/** Writes a brand with its members, given as roles by user id, and gives its id. */
export function writeBrand(transaction, roles: Record<string, Role>): string {
  const id = generateId();
  const brand = { id, name: BRAND_NAME, isBrand: true, isAnonymous: false, emailVerified: false };
  transaction.set(USERS, brand);
  for (const [userId, role] of Object.entries(roles)) writeMember(transaction, id, userId, role);
  return id;
}

/** Brands and their members on a demo server. */
export function brandsOn(server) {
  const accounts = accountsOn(server);

  /** A signed-in client, with its `userId` and `email`. */
  async function newPerson(claims = {}) {
    const email = newEmail();
    return { ...(await accounts.newClient(claims, email)), email };
  }

  /** `admin`, and what `join` gives, are clients that act for it. Each has its `person`'s own. */
  async function newBrand(founder?, name = BRAND_NAME) {
    const maker = founder ?? (await newPerson());
    const { id } = await maker.brands.create(name);
    const acting = (person) => ({
      ...person.forBrand(id),
      userId: person.userId,
      email: person.email,
      person,
    });

    async function join(role: Role, person?) {
      const member = person ?? (await newPerson());
      await server.running.services.documents.transact(async (transaction) =>
        writeMember(transaction, id, member.userId, role),
      );
      return acting(member);
    }

    return { id, admin: acting(maker), join };
  }

  return { newPerson, newBrand };
}
