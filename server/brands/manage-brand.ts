import { actionsOn, ownerOf } from '../../sdk/model/accounts/access.ts';
import { ACCESS } from '../../sdk/model/accounts/audience.ts';
import type { Owner } from '../../sdk/model/brands/brand.ts';
import { membersOf } from '../../sdk/model/brands/membership.ts';
import { StorylensError } from '../../sdk/model/errors/error.ts';
import { assertNotSuspended, evenIfSuspended } from '../accounts/caller.ts';
import { changeUser } from '../accounts/profile.ts';
import { retireUser, settleNow } from '../accounts/retire-user.ts';
import { readUser } from '../accounts/users.ts';
import { doneBy } from '../events/done-by.ts';
import { emit } from '../events/emit.ts';
import { type ActorContext, ownerOperation } from '../operations/operation.ts';
import { nextRevision } from '../operations/saving.ts';
import { BRAND_SUSPENDED } from './brand-records.ts';
import { isLastAdmin } from './last-admin.ts';
import { readTeam } from './team.ts';

export const getOwner = ownerOperation('getOwner', ACCESS.ownData, 'viewOwner', (_input, context) =>
  describeOwner(context),
);

export const renameBrand = ownerOperation(
  'renameBrand',
  ACCESS.account,
  'manageBrand',
  async ({ name, ...save }, context) => {
    // Its name still stands in its visitors' chats, and managers know it by that.
    if (context.actor.suspended) throw new StorylensError('permission-denied', BRAND_SUSPENDED);
    await changeUser(
      context.actor.ownerId,
      context,
      async (_transaction, brand) => ({
        name,
        ...nextRevision(brand, save),
      }),
      (writer) => emit(writer, { type: 'brand.renamed', ...doneBy(context.actor) }),
    );
    return describeOwner(context);
  },
);

export const deleteBrand = ownerOperation(
  'deleteBrand',
  evenIfSuspended(ACCESS.account),
  'manageBrand',
  async (_input, context) => {
    const { documents, actor } = context;
    await documents.transact(async (transaction) => {
      const { brand, members, own } = await readTeam(transaction, actor);
      // A suspended person may delete only a brand that keeps them from deleting their account.
      if (!isLastAdmin(members, own.userId)) {
        assertNotSuspended(await readUser(transaction, own.userId));
      }
      for (const { id } of members) transaction.delete(membersOf(brand.id), id);
      retireUser(transaction, brand);
    });
    await settleNow(actor.ownerId, context);
    return {};
  },
);

async function describeOwner({ documents, actor }: ActorContext): Promise<Owner> {
  const { ownerId: id, isBrand, role, suspended, mayAuthor } = actor;
  const { name, embedOrigins, revision = 0 } = await readUser(documents, id);
  const actions = actionsOn(actor, ownerOf(actor));
  return { id, name, isBrand, role, actions, mayAuthor, suspended, embedOrigins, revision };
}
