import { membersOf } from '../../sdk/model/brands/membership.ts';
import { anyIn, type Belongings } from '../accounts/belongings.ts';
import { USERS } from '../accounts/collections.ts';
import { drain, eraseAll, readAll } from '../ports/drain.ts';
import { membershipsOf } from './brand-records.ts';
import { invitationsOf, invitationsReceivedBy, invitationsTo } from './invitation-records.ts';

/** A person's places in brands, and the invitations to take one. Erasing them leaves a brand whole. */
const memberships: Belongings = {
  name: 'memberships',
  of: 'person',
  holds: anyIn(membershipsOf),

  erase: (userId, { documents }) =>
    drain(documents, membershipsOf(userId), async (transaction, batch) => {
      for (const { brandId } of batch) transaction.delete(membersOf(brandId), userId);
    }),

  eraseLeftUnder: (address, { documents }) =>
    drain(documents, invitationsTo(address), async (transaction, batch) => {
      for (const { brandId, id } of batch) transaction.delete(invitationsOf(brandId), id);
    }),

  async export(userId, { documents }) {
    const held = await readAll(documents, membershipsOf(userId));
    const joined = await Promise.all(
      held.map(async ({ brandId, role, time }) => {
        const brandName = (await documents.get(USERS, brandId))?.name;
        return { state: 'member', brandId, brandName, role, time };
      }),
    );
    const invitations = await invitationsReceivedBy(documents, userId);
    return [...joined, ...invitations.map((invitation) => ({ state: 'invited', ...invitation }))];
  },
};

const sentInvitations: Belongings = {
  name: 'sentInvitations',
  of: 'owner',
  holds: anyIn((brandId) => ({ from: invitationsOf(brandId) })),
  erase: (brandId, { documents }) => eraseAll(documents, { from: invitationsOf(brandId) }),
};

export const BRAND_BELONGINGS: Belongings[] = [memberships, sentInvitations];
