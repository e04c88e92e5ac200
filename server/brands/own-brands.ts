import { ACCESS } from '../../sdk/model/accounts/audience.ts';
import { mayAuthor } from '../../sdk/model/accounts/authors.ts';
import type { Brand } from '../../sdk/model/brands/brand.ts';
import { type Membership, membersOf } from '../../sdk/model/brands/membership.ts';
import { roleAllows } from '../../sdk/model/brands/roles.ts';
import { generateId } from '../../sdk/model/documents/ids.ts';
import { StorylensError } from '../../sdk/model/errors/error.ts';
import { msg } from '../../sdk/model/messages/message.ts';
import { DAY_MS } from '../../sdk/model/time/durations.ts';
import { notAnAuthor } from '../accounts/actor.ts';
import { evenIfSuspended } from '../accounts/caller.ts';
import { USERS, type UserRecord } from '../accounts/collections.ts';
import { readUser } from '../accounts/users.ts';
import { emit } from '../events/emit.ts';
import { operation } from '../operations/operation.ts';
import { madeEarlier, nextRevision } from '../operations/saving.ts';
import type { DocumentReader } from '../ports/documents.ts';
import { readAll } from '../ports/drain.ts';
import type { RateLimit } from '../ports/rate-limiter.ts';
import { membershipsOf, presentBrand, readMembers } from './brand-records.ts';
import { assertNotLastAdmin } from './last-admin.ts';

/** Each brand has a day's allowances of its own, so deleting one must not be a way to renew them. */
const NEW_BRANDS: RateLimit = {
  name: 'new brands',
  allowance: 30,
  windowMs: DAY_MS,
  refusal: msg(
    'error.limit.newBrands',
    'You have made many brands today. Please try again tomorrow.',
  ),
};

export const createBrand = operation(
  'createBrand',
  ACCESS.account,
  async ({ name, saveId }, { documents, limiter, policy, caller: { userId, claims } }) => {
    if (!mayAuthor(policy.authors, { isGuest: false, claims })) throw notAnAuthor(policy);
    await limiter.spend(NEW_BRANDS, userId);

    return documents.transact(async (transaction) => {
      // An account that is being deleted must not leave a brand with no admin.
      await readUser(transaction, userId);
      const memberships = await readAll(transaction, membershipsOf(userId));
      // The id cannot follow from the save, or a late try would bring back a deleted brand's.
      const earlier = madeEarlier(memberships, saveId);
      if (!earlier) assertRoomForOne(memberships, policy.brandsPerAccount);

      const before = earlier ? await readUser(transaction, earlier.brandId) : blankBrand();
      const membership = earlier ?? founding(before.id, userId, saveId);
      if (!roleAllows(membership.role, 'manageBrand')) return presentBrand(before, membership);

      const brand = { ...before, name, ...nextRevision(before, { saveId }, { isNew: true }) };
      transaction.set(USERS, brand);
      transaction.set(membersOf(brand.id), membership);
      return presentBrand(brand, membership);
    });
  },
);

function blankBrand(): UserRecord {
  return { id: generateId(), isBrand: true, isAnonymous: false, emailVerified: false };
}

function founding(brandId: string, userId: string, saveId?: string): Membership {
  return { id: userId, userId, brandId, role: 'admin', time: Date.now(), isFounder: true, saveId };
}

function assertRoomForOne(memberships: Membership[], most: number): void {
  if (memberships.filter(({ isFounder }) => isFounder).length < most) return;
  throw new StorylensError(
    'resource-exhausted',
    msg(
      'error.brand.tooMany',
      {
        plural: 'most',
        one: 'You can make {most} brand. Delete it, or hand it over and leave, to make another.',
        other:
          'You can make {most} brands. Delete one, or hand one over and leave, to make another.',
      },
      { most },
    ),
  );
}

export const listBrands = operation(
  'listBrands',
  evenIfSuspended(ACCESS.ownData),
  async (_input, { documents, caller }) => ({ items: await brandsOf(documents, caller.userId) }),
);

export const leaveBrand = operation(
  'leaveBrand',
  evenIfSuspended(ACCESS.account),
  ({ brandId }, { documents, caller: { userId: personId } }) =>
    documents.transact(async (transaction) => {
      const members = await readMembers(transaction, brandId);
      assertNotLastAdmin(members, personId);
      if (!members.some(({ userId }) => userId === personId)) return {};
      transaction.delete(membersOf(brandId), personId);
      emit(transaction, { type: 'member.left', ownerId: brandId, personId, forBrand: true });
      return {};
    }),
);

/** "Shop 2" comes before "Shop 10". */
const BY_NAME = new Intl.Collator('en', { numeric: true });

async function brandsOf(reader: DocumentReader, userId: string): Promise<Brand[]> {
  const memberships = await readAll(reader, membershipsOf(userId));
  const brands = await Promise.all(
    memberships.map(async (membership) => {
      const brand = await reader.get(USERS, membership.brandId);
      return brand ? presentBrand(brand, membership) : [];
    }),
  );
  return brands.flat().sort((one, other) => BY_NAME.compare(one.name, other.name));
}
