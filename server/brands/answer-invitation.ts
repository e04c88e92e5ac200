import { ACCESS } from '../../sdk/model/accounts/audience.ts';
import { membersOf } from '../../sdk/model/brands/membership.ts';
import { StorylensError } from '../../sdk/model/errors/error.ts';
import { msg } from '../../sdk/model/messages/message.ts';
import { USERS, type UserRecord } from '../accounts/collections.ts';
import { readUser } from '../accounts/users.ts';
import { emit } from '../events/emit.ts';
import { operation } from '../operations/operation.ts';
import type { DocumentReader } from '../ports/documents.ts';
import { BRAND_SUSPENDED, presentBrand } from './brand-records.ts';
import {
  addressKeyOf,
  type InvitationRecord,
  invitationsOf,
  invitationsReceivedBy,
  isPending,
  presentReceived,
} from './invitation-records.ts';

export const listMyInvitations = operation(
  'listMyInvitations',
  ACCESS.account,
  async (_input, { documents, caller }) => ({
    items: await invitationsReceivedBy(documents, caller.userId),
  }),
);

export const getInvitation = operation(
  'getInvitation',
  ACCESS.account,
  async ({ brandId }, { documents, caller }) => {
    const { brand, invitation } = await readAcceptable(documents, brandId, caller.userId);
    return presentReceived(documents, invitation, brand);
  },
);

export const acceptInvitation = operation(
  'acceptInvitation',
  ACCESS.account,
  ({ brandId }, { documents, caller: { userId } }) =>
    documents.transact(async (transaction) => {
      const { brand, invitation } = await readAcceptable(transaction, brandId, userId);
      const membership = { id: userId, userId, brandId, role: invitation.role, time: Date.now() };
      transaction.set(membersOf(brandId), membership);
      transaction.set(invitationsOf(brandId), { ...invitation, isAccepted: true });
      const cause = { ownerId: brandId, personId: userId, forBrand: true } as const;
      emit(transaction, { type: 'member.joined', ...cause, role: membership.role });
      return presentBrand(brand, membership);
    }),
);

export const declineInvitation = operation(
  'declineInvitation',
  ACCESS.account,
  ({ brandId }, { documents, caller }) =>
    documents.transact(async (transaction) => {
      const user = await readUser(transaction, caller.userId);
      const invitation = await findInvitation(transaction, brandId, user);
      if (invitation && !invitation.isAccepted) {
        transaction.delete(invitationsOf(brandId), invitation.id);
      }
      return {};
    }),
);

async function readAcceptable(
  reader: DocumentReader,
  brandId: string,
  userId: string,
): Promise<{ brand: UserRecord; invitation: InvitationRecord }> {
  const user = await readUser(reader, userId);
  const brand = await reader.get(USERS, brandId);
  const invitation = await findInvitation(reader, brandId, user);
  if (await reader.get(membersOf(brandId), userId)) {
    throw new StorylensError(
      'already-exists',
      msg('error.invitation.joined', 'You have already joined this brand.'),
    );
  }
  if (!brand || !invitation) throw notInvited(user);
  assertPending(invitation);
  if (brand.suspended) throw new StorylensError('permission-denied', BRAND_SUSPENDED);
  return { brand, invitation };
}

async function findInvitation(
  reader: DocumentReader,
  brandId: string,
  { email }: UserRecord,
): Promise<InvitationRecord | undefined> {
  return email ? reader.get(invitationsOf(brandId), addressKeyOf(email)) : undefined;
}

/** It tells nothing of whom the brand did invite. */
function notInvited({ email, phone }: UserRecord): StorylensError {
  return new StorylensError(
    'not-found',
    msg(
      'error.invitation.misdirected',
      'There is no invitation for {address}. Sign in with the address that it was sent to. If this is that address, the invitation was withdrawn or declined.',
      { address: email ?? phone ?? '' },
    ),
  );
}

function assertPending(invitation: InvitationRecord): void {
  if (isPending(invitation)) return;
  const reason = invitation.isAccepted
    ? msg('error.invitation.used', 'This invitation has already been used. Ask for a new one.')
    : msg('error.invitation.expired', 'This invitation has expired. Ask for a new one.');
  throw new StorylensError('failed-precondition', reason);
}
