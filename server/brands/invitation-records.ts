import type { MadeByMember, ReceivedInvitation } from '../../sdk/model/brands/brand.ts';
import type { Role } from '../../sdk/model/brands/roles.ts';
import type { Collection } from '../../sdk/model/documents/document.ts';
import { asciiSpelling } from '../accounts/address-spellings.ts';
import { USERS, type UserRecord } from '../accounts/collections.ts';
import type { Expiring } from '../jobs/expiry.ts';
import type { DocumentReader } from '../ports/documents.ts';
import { readAll, type Selection } from '../ports/drain.ts';
import { idFor } from '../secrets.ts';

/** It is kept until `expiresAt`, well past its use, so that a late click is told what happened. */
export interface InvitationRecord extends Expiring {
  /** The same as its id, which a query can name. */
  addressKey: string;
  brandId: string;
  email: string;
  role: Role;
  invitedBy: string;
  time: number;
  validUntil: number;
  isAccepted?: true;
  /** The save that made it. */
  saveId?: string;
}

const ALL_INVITATIONS: Collection<InvitationRecord> = { path: 'invitations', group: true };

export function invitationsOf(brandId: string): Collection<InvitationRecord> {
  return { path: `brands/${brandId}/invitations` };
}

/** An invitation's id, so that a brand has only one for an address. */
export function addressKeyOf(email: string): string {
  return idFor(asciiSpelling(email));
}

export function invitationsTo(email: string): Selection<InvitationRecord> {
  return { from: ALL_INVITATIONS, where: [['addressKey', '==', addressKeyOf(email)]] };
}

export function isPending({ isAccepted, validUntil }: InvitationRecord): boolean {
  return !isAccepted && Date.now() < validUntil;
}

export function newestFirst(one: InvitationRecord, other: InvitationRecord): number {
  return other.time - one.time;
}

/** As the invited person sees it, if they can accept it. */
export async function asReceived(
  reader: DocumentReader,
  invitation: InvitationRecord,
): Promise<ReceivedInvitation | undefined> {
  const brand = isPending(invitation) ? await reader.get(USERS, invitation.brandId) : undefined;
  return brand && !brand.suspended ? presentReceived(reader, invitation, brand) : undefined;
}

export async function presentReceived(
  reader: DocumentReader,
  { brandId, role, validUntil, invitedBy }: InvitationRecord,
  brand: UserRecord,
): Promise<ReceivedInvitation> {
  // Their address and not their name, which anybody can choose.
  const from = (await reader.get(USERS, invitedBy))?.email;
  return { brandId, brandName: brand.name ?? '', role, validUntil, from };
}

export async function invitationsReceivedBy(
  reader: DocumentReader,
  userId: string,
): Promise<ReceivedInvitation[]> {
  const email = (await reader.get(USERS, userId))?.email;
  const invitations = email ? await readAll(reader, invitationsTo(email)) : [];
  const received = await Promise.all(
    invitations.sort(newestFirst).map((invitation) => asReceived(reader, invitation)),
  );
  return received.filter((invitation) => invitation !== undefined);
}

export async function invitationsMadeBy(
  reader: DocumentReader,
  brandId: string,
  userId: string,
): Promise<MadeByMember[]> {
  const invitations = await readAll(reader, { from: invitationsOf(brandId) });
  return invitations
    .filter((invitation) => invitation.invitedBy === userId && isPending(invitation))
    .map(({ id, email }) => ({ kind: 'invitation', id, name: email }));
}
