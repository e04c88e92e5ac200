import { generateId } from '../../../sdk/model/documents/ids.ts';
import { newEmail } from '../../support/accounts.ts';
import { actingFor, writeBrand, writeMember } from '../../support/brands.ts';
import { once } from './once.ts';
import { ACCOUNT, BRANDS_ONLY, HOST_SESSION, MANAGER, none, WITH_GRANT } from './outcomes.ts';

const named = () => ({ name: 'Sample' });
const anyBrand = () => ({ brandId: generateId() });

const oneMember = once(async ({ server, owner }) => {
  const userId = generateId();
  await server.running.services.documents.transact(async (transaction) =>
    writeMember(transaction, owner.userId, userId, 'viewer'),
  );
  return { userId };
});

const invitedOwner = once(async ({ as, newAccount, owner }) => {
  const founder = await newAccount();
  const { id: brandId } = (await as(founder)('createBrand', named())).result;
  const asAdmin = as({ ...founder, headers: actingFor(brandId) });
  await asAdmin('inviteMember', { email: owner.email, role: 'viewer' });
  return { brandId };
});

async function ownPlaylist({ as, caller }) {
  const { result } = await as({ idToken: caller.idToken })('savePlaylist', named());
  return { playlistIds: [result?.id ?? generateId()] };
}

export const operations = {
  getOwner: [HOST_SESSION, none],
  createBrand: [ACCOUNT, named],
  listBrands: [HOST_SESSION, none],
  leaveBrand: [ACCOUNT, anyBrand],
  listMyInvitations: [ACCOUNT, none],
  getInvitation: ['401 403 404 200 403 403 403 404', invitedOwner],
  acceptInvitation: ['401 403 404 200 403 403 403 404', invitedOwner],
  declineInvitation: [ACCOUNT, anyBrand],

  getAuthorship: [WITH_GRANT, none],
  listAuthors: [MANAGER, none],
  nameAuthor: [MANAGER, () => ({ email: newEmail() })],
  removeAuthor: [MANAGER, ({ owner }) => ({ userId: owner.userId })],

  getMove: [ACCOUNT, none],
  listBrandLog: [ACCOUNT, none],
  moveToBrand: [BRANDS_ONLY, ownPlaylist],
  renameBrand: [BRANDS_ONLY, named],
  deleteBrand: [BRANDS_ONLY, none],
  listMembers: [BRANDS_ONLY, none],
  setMemberRole: [BRANDS_ONLY, async (world) => ({ ...(await oneMember(world)), role: 'agent' })],
  removeMember: [BRANDS_ONLY, oneMember],
  inviteMember: [BRANDS_ONLY, () => ({ email: newEmail(), role: 'viewer' })],
  listInvitations: [BRANDS_ONLY, none],
  withdrawInvitation: [BRANDS_ONLY, () => ({ invitationId: generateId() })],
};

const ownersBrand = once(async ({ server, owner }) => ({
  brandId: await server.running.services.documents.transact(async (transaction) =>
    writeBrand(transaction, { [owner.userId]: 'admin' }),
  ),
}));

export const live = {
  myMembership: ['401 0 0 1 403 403 403 0', ownersBrand],
};
