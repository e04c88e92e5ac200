import { MESSAGES } from './messages.ts';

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
  refusal: string;
}

const SIGNED_IN = Audience.anonymous | Audience.authenticated;

export const ACCESS = {
  everyone: { mask: Audience.guest | SIGNED_IN, refusal: MESSAGES.signInRequired },
  signedIn: { mask: SIGNED_IN, refusal: MESSAGES.signInRequired },
  verified: { mask: Audience.authenticated, refusal: MESSAGES.signInRequired },

  upload: { mask: SIGNED_IN, refusal: MESSAGES.signInToUpload },
  updatePhoto: { mask: SIGNED_IN, refusal: MESSAGES.signInToUploadPhotos },
  readChats: { mask: SIGNED_IN, refusal: MESSAGES.signInToReadMessages },
  chat: { mask: SIGNED_IN, refusal: MESSAGES.missingUserId },
  setStoryCode: { mask: SIGNED_IN, refusal: MESSAGES.signInRequired },
  createPromotion: { mask: Audience.authenticated, refusal: MESSAGES.signInToPromote },
  allowPermissions: { mask: Audience.authenticated, refusal: MESSAGES.guestCannotGrant },
} as const satisfies Record<string, AccessRule>;

export function admits(rule: AccessRule, kind: AudienceKind): boolean {
  return (rule.mask & kind) !== 0;
}

export function audienceOf(user: { isAnonymous: boolean } | undefined): AudienceKind {
  if (!user) return Audience.guest;
  return user.isAnonymous ? Audience.anonymous : Audience.authenticated;
}
