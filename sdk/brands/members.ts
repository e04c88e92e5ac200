import { call } from '../backend/call.ts';
import { callWithId } from '../backend/call-with-id.ts';
import { perBackend } from '../backend/per-backend.ts';
import type { Input } from '../contract/index.ts';
import type { Invitation, MadeByMember, Member } from '../model/brands/brand.ts';
import type { Role } from '../model/brands/roles.ts';

/** Who is in the brand that a client acts for. All of it is for its admins. */
export interface Members {
  list(): Promise<{ items: Member[] }>;
  setRole(userId: string, role: Role): Promise<void>;
  /** It lists what they made that still works, so that it can be revoked. */
  remove(userId: string): Promise<{ made: MadeByMember[] }>;
  /** Inviting an address again sends the mail again, and starts its time anew. */
  invite(invitation: Input<'inviteMember'>): Promise<Invitation>;
  listInvitations(): Promise<{ items: Invitation[] }>;
  withdrawInvitation(invitationId: string): Promise<void>;
}

export const brandMembersOf = perBackend(
  (backend): Members => ({
    list: () => call(backend, 'listMembers', {}),
    async setRole(userId, role) {
      await call(backend, 'setMemberRole', { userId, role });
    },
    remove: (userId) => call(backend, 'removeMember', { userId }),
    invite: (invitation) => callWithId(backend, 'inviteMember', invitation),
    listInvitations: () => call(backend, 'listInvitations', {}),
    async withdrawInvitation(invitationId) {
      await call(backend, 'withdrawInvitation', { invitationId });
    },
  }),
);
