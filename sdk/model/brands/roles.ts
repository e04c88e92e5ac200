import { ACTIONS, type Action, BRAND_ACTIONS, suitsPrograms } from '../accounts/access.ts';

export const ROLES = ['admin', 'editor', 'agent', 'viewer'] as const;

export type Role = (typeof ROLES)[number];

/** `firestore.rules` repeats this for the live queries, and a test holds the two together. */
const ACTIONS_BY_ROLE: Record<Role, readonly Action[]> = {
  admin: [...ACTIONS, ...BRAND_ACTIONS],
  editor: [
    'viewOwner',
    'listStories',
    'editStories',
    'uploadFiles',
    'listPromotions',
    'editPromotions',
    'reviewEntries',
    'readReports',
  ],
  agent: ['viewOwner', 'listPromotions', 'redeemGifts', 'answerChats'],
  // None of these shows anybody's personal data.
  viewer: ['viewOwner', 'listStories', 'listPromotions', 'readReports'],
};

/** A suspended brand can still be handed over or deleted. */
const WHILE_SUSPENDED: readonly Action[] = ['viewOwner', ...BRAND_ACTIONS];

interface OwnerState {
  isBrand?: boolean;
  suspended?: boolean;
}

/** What a role allows with this owner. Whoever acts for themselves is their own admin. */
export function allowedTo(role: Role, { isBrand, suspended }: OwnerState): readonly Action[] {
  const ofRole = ACTIONS_BY_ROLE[role];
  const allowed = isBrand ? ofRole : ACTIONS.filter((action) => ofRole.includes(action));
  return suspended ? allowed.filter((action) => WHILE_SUSPENDED.includes(action)) : allowed;
}

/** The same for an API key. An account's chats are the person's own, so its keys do not get them. */
export function allowedToKey(role: Role, owner: OwnerState): readonly Action[] {
  const allowed = allowedTo(role, owner).filter(suitsPrograms);
  return owner.isBrand ? allowed : allowed.filter((action) => action !== 'answerChats');
}

export function roleAllows(role: Role, action: Action): boolean {
  return ACTIONS_BY_ROLE[role].includes(action);
}
