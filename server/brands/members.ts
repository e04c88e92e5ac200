import { ACCESS } from '../../sdk/model/accounts/audience.ts';
import type { Member } from '../../sdk/model/brands/brand.ts';
import { type Membership, membersOf } from '../../sdk/model/brands/membership.ts';
import { StorylensError } from '../../sdk/model/errors/error.ts';
import { msg } from '../../sdk/model/messages/message.ts';
import { USERS } from '../accounts/collections.ts';
import { presentAccount } from '../accounts/users.ts';
import { doneBy } from '../events/done-by.ts';
import { emit } from '../events/emit.ts';
import { ownerOperation } from '../operations/operation.ts';
import type { RequestContext } from '../operations/request-context.ts';
import { readMembers } from './brand-records.ts';
import { assertNotLastAdmin } from './last-admin.ts';
import { madeByMember } from './made-by-member.ts';
import { readTeam } from './team.ts';

export const listMembers = ownerOperation(
  'listMembers',
  ACCESS.account,
  'manageMembers',
  async (_input, context) => {
    const members = await readMembers(context.documents, context.actor.ownerId);
    return { items: await Promise.all(members.map((member) => presentMember(member, context))) };
  },
);

export const setMemberRole = ownerOperation(
  'setMemberRole',
  ACCESS.account,
  'manageMembers',
  ({ userId, role }, { documents, actor }) =>
    documents.transact(async (transaction) => {
      const { members } = await readTeam(transaction, actor);
      const member = members.find((one) => one.userId === userId);
      if (!member) {
        throw new StorylensError(
          'not-found',
          msg('error.brand.memberMissing', 'This person is not a member any more.'),
        );
      }
      if (role !== 'admin') assertNotLastAdmin(members, userId);
      transaction.set(membersOf(actor.ownerId), { ...member, role });
      if (role !== member.role) {
        emit(transaction, { type: 'member.roleChanged', ...doneBy(actor), userId, role });
      }
      return {};
    }),
);

export const removeMember = ownerOperation(
  'removeMember',
  ACCESS.account,
  'manageMembers',
  async ({ userId }, { documents, actor }) => {
    await documents.transact(async (transaction) => {
      const { members } = await readTeam(transaction, actor);
      assertNotLastAdmin(members, userId);
      if (!members.some((member) => member.userId === userId)) return;
      transaction.delete(membersOf(actor.ownerId), userId);
      emit(transaction, { type: 'member.removed', ...doneBy(actor), userId });
    });
    return { made: await madeByMember(documents, actor.ownerId, userId) };
  },
);

async function presentMember(
  { userId, role, time }: Membership,
  { documents, host }: RequestContext,
): Promise<Member> {
  const user = await documents.get(USERS, userId);
  if (!user) return { userId, role, time };
  const { name, photoUrl, email, phone } = presentAccount(user, host);
  return { userId, role, time, name, photoUrl, address: email ?? phone };
}
