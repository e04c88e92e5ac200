export {
  acceptInvitation,
  declineInvitation,
  getInvitation,
  listMyInvitations,
} from './answer-invitation.ts';
export { inviteMember, listInvitations, withdrawInvitation } from './invite-member.ts';
export { listBrandLog } from './log/read-log.ts';
export { deleteBrand, getOwner, renameBrand } from './manage-brand.ts';
export { listMembers, removeMember, setMemberRole } from './members.ts';
export { getMove, moveToBrand } from './move/start-move.ts';
export { createBrand, leaveBrand, listBrands } from './own-brands.ts';
