import type { Action } from '../accounts/access.ts';
import { PROFILE_LIMITS } from '../accounts/user.ts';
import type { Role } from './roles.ts';

export const BRAND_LIMITS = {
  nameLength: PROFILE_LIMITS.nameLength,
  /** With those who are invited. */
  members: 100,
  invitationDays: 7,
} as const;

/** A brand, as one of its members sees it in their list. */
export interface Brand {
  /** It has the form of a user's. */
  id: string;
  /** What its members and visitors know it by. */
  name: string;
  /** The caller's. */
  role: Role;
  /** Present while a manager has suspended it. */
  suspended?: true;
}

/** The account or brand that a caller acts for, and what they may do for it. */
export interface Owner {
  /** What its stories and promotions have as their `userId`. */
  id: string;
  /** A brand always has one. */
  name?: string;
  /** False for somebody who acts for themselves. */
  isBrand: boolean;
  /** The caller's. Whoever acts for themselves is an admin. */
  role: Role;
  /** All that the caller may do for it. */
  actions: Action[];
  /** False where the host lets only others make and publish things. What it has can still be removed. */
  mayAuthor: boolean;
  /** Present while a manager has suspended it. */
  suspended?: true;
  /** The only sites that may show its stories and promotions. Without it, all may. */
  embedOrigins?: string[];
  /** For a form that changes its name or its sites. */
  revision: number;
}

/** Somebody in a brand, as its admins see them. */
export interface Member {
  /** Their account's id. */
  userId: string;
  /** It decides what they may do. */
  role: Role;
  /** When they joined. */
  time: number;
  /** Their account's name, if it has one. */
  name?: string;
  /** Their account's photo, if it has one. */
  photoUrl?: string;
  /** Their email address, or if they have none, their phone number. */
  address?: string;
}

/** An invitation that has not been accepted, as the brand's admins see it. */
export interface Invitation {
  /** The same for every invitation to one address. */
  id: string;
  /** Whom it is for. */
  email: string;
  /** The role that it offers. */
  role: Role;
  /** When it was last sent. */
  time: number;
  /** When it expires. */
  validUntil: number;
  /** By the server's clock. */
  isExpired: boolean;
  /** The link in its mail. */
  url: string;
}

/** An invitation, as the person who can accept it sees it. */
export interface ReceivedInvitation {
  /** What `acceptInvitation` takes. */
  brandId: string;
  /** The name that the brand has given itself. */
  brandName: string;
  /** The role that it offers. */
  role: Role;
  /** When it expires. */
  validUntil: number;
  /** The email address of the admin who sent it. */
  from?: string;
}

/** A way into a brand that a member has made, and that goes on working without them. */
export type MadeByMember =
  MadeApiKey | MadeCustomerSecret | MadeInvitation | MadeRedeemLink | MadeWebhook;

interface MadeApiKey {
  /** `revokeApiKey` revokes it. */
  kind: 'apiKey';
  /** The key's. */
  id: string;
  /** What it is for. */
  name: string;
}

interface MadeCustomerSecret {
  /** `deleteCustomerSecret` revokes it, and `createCustomerSecret` replaces it. */
  kind: 'customerSecret';
  /** The secret's. */
  id: string;
  /** How it ends. */
  name: string;
}

interface MadeInvitation {
  /** `withdrawInvitation` revokes it. */
  kind: 'invitation';
  /** The invitation's. */
  id: string;
  /** The invited address. */
  name: string;
}

interface MadeWebhook {
  /** An endpoint whose address they set or whose secret they saw. `deleteWebhook` revokes it. */
  kind: 'webhook';
  /** The endpoint's. */
  id: string;
  /** Its address. */
  name: string;
}

interface MadeRedeemLink {
  /** A staff link, which `revokeRedeemLink` revokes. */
  kind: 'redeemLink';
  /** The link's. */
  id: string;
  /** The place that it was made for. */
  name: string;
  /** The promotion whose prizes it redeems. */
  promotionId: string;
  /** That promotion's name. */
  promotionName: string;
}
