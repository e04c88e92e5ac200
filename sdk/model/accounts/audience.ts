import { MESSAGES } from '../errors/messages.ts';
import { type Message, msg } from '../messages/message.ts';
import type { PermissionId } from './permissions.ts';
import type { Claims } from './user.ts';

/** Who is asking. The kinds are bits, so a set of them is a mask. */
export const Audience = {
  /** No identity at all. */
  guest: 1,
  /** Signed in anonymously. */
  anonymous: 2,
  /** Verified by e-mail or phone. */
  authenticated: 4,
} as const;

export type AudienceKind = (typeof Audience)[keyof typeof Audience];

/** Who may do a thing, and what the others are told. */
export interface AccessRule {
  mask: number;
  refusal: Message;
  /**
   * Which sessions of partners' pages may: all of them, or their own guests and the accounts
   * that granted one of these permissions. Left out, none may.
   */
  partners?: 'all' | readonly [PermissionId, ...PermissionId[]];
  /** What they must be on top. */
  claim?: 'manager' | 'owner';
  /** Set by `withCustomers` alone. Left out, a shop's customer is refused. */
  customers?: true;
}

const SIGNED_IN = {
  mask: Audience.anonymous | Audience.authenticated,
  refusal: MESSAGES.signInRequired,
};
const VERIFIED = { mask: Audience.authenticated, refusal: MESSAGES.signInRequired };

export const ACCESS = {
  anySession: { ...SIGNED_IN, partners: 'all' },
  ownData: SIGNED_IN,
  account: VERIFIED,
  readProfile: { ...SIGNED_IN, partners: ['profile'] },
  updatePhoto: { ...SIGNED_IN, refusal: MESSAGES.signInToUploadPhotos },
  allowPermissions: { ...VERIFIED, refusal: MESSAGES.guestCannotGrant },

  guestContact: {
    mask: Audience.anonymous,
    refusal: msg('error.guestsOnly', 'Only a guest can confirm a contact.'),
    partners: 'all',
  },

  stories: { ...SIGNED_IN, partners: ['stories'] },
  files: { ...SIGNED_IN, partners: ['stories', 'chat'] },
  upload: { ...SIGNED_IN, refusal: MESSAGES.signInToUpload, partners: ['stories', 'chat'] },
  setStoryCode: { ...SIGNED_IN, partners: ['stories'] },

  readChats: { ...SIGNED_IN, refusal: MESSAGES.signInToReadMessages, partners: ['chat'] },
  chat: { ...SIGNED_IN, refusal: MESSAGES.missingUserId, partners: ['chat'] },
  createPromotion: { ...VERIFIED, refusal: MESSAGES.signInToPromote },
  manager: { ...VERIFIED, claim: 'manager' },
} as const satisfies Record<string, AccessRule>;

/**
 * Lets a shop's customers in too. No rule of `ACCESS` does, so a new operation refuses them. One that
 * takes this must keep them to their own owner.
 */
export function withCustomers(rule: AccessRule): AccessRule {
  return { ...rule, customers: true };
}

export function admits(rule: AccessRule, kind: AudienceKind): boolean {
  return (rule.mask & kind) !== 0;
}

export function admitsPartner(
  { partners }: AccessRule,
  kind: AudienceKind,
  grants: readonly PermissionId[],
): boolean {
  if (partners === undefined) return false;
  if (partners === 'all' || kind === Audience.anonymous) return true;
  return partners.some((permission) => grants.includes(permission));
}

const CLAIM_REFUSALS = {
  manager: msg('error.access.managersOnly', 'Only a manager can do this.'),
  owner: msg('error.access.termsNeeded', 'Accept the promotion terms first.'),
};

/** Why these claims fall short of a rule, if they do. */
export function claimProblem({ claim }: AccessRule, claims: Claims): Message | undefined {
  return claim && !claims[claim] ? CLAIM_REFUSALS[claim] : undefined;
}

export function audienceOf(user: { isAnonymous: boolean } | null | undefined): AudienceKind {
  if (!user) return Audience.guest;
  return user.isAnonymous ? Audience.anonymous : Audience.authenticated;
}
