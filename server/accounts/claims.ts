import { ACCESS } from '../../sdk/model/accounts/audience.ts';
import type { Claims } from '../../sdk/model/accounts/user.ts';
import { rebuildManifestSoon } from '../directory/manifest.ts';
import { ownerOperation } from '../operations/operation.ts';
import type { DocumentStore } from '../ports/documents.ts';
import { forAuthors } from './actor.ts';
import { evenIfSuspended } from './caller.ts';
import { CLAIMS } from './collections.ts';
import { readClaims, readUser } from './users.ts';

export const getClaims = ownerOperation(
  'getClaims',
  evenIfSuspended(ACCESS.ownData),
  'viewOwner',
  async (_input, { actor }) => actor.claims,
);

export const applyForCreator = ownerOperation(
  'applyForCreator',
  forAuthors(ACCESS.account),
  'changeSettings',
  async (_input, { documents, actor, policy }) => {
    const outcome = policy.creators === 'automatic' ? 'approved' : 'pending';
    // Applying again does not undo a review.
    const claims = await changeClaims(documents, actor.ownerId, ({ creator }) => ({
      creator: creator === undefined || creator === 'pending' ? outcome : creator,
    }));
    return { state: claims.creator ?? outcome };
  },
);

export const setIsOwner = ownerOperation(
  'setIsOwner',
  forAuthors(ACCESS.account),
  'editPromotions',
  (_input, { documents, actor }) => changeClaims(documents, actor.ownerId, () => ({ owner: true })),
);

export function changeClaims(
  documents: DocumentStore,
  userId: string,
  change: (claims: Claims) => Partial<Claims>,
): Promise<Claims> {
  return documents.transact(async (transaction) => {
    await readUser(transaction, userId);
    const before = await readClaims(transaction, userId);
    const claims = { ...before, ...change(before) };
    transaction.set(CLAIMS, { ...claims, id: userId });
    if (claims.creator !== before.creator) rebuildManifestSoon(transaction, userId);
    return claims;
  });
}
