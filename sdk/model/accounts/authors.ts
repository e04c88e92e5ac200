import { type Message, msg } from '../messages/message.ts';
import type { Claims } from './user.ts';

export const AUTHORS = ['anyone', 'accounts', 'invited'] as const;

/** Who may make stories and promotions on a host. */
export type Authors = (typeof AUTHORS)[number];

/** The three ways of being an author on a closed host. */
export const AUTHOR_KINDS = ['named', 'manager', 'brand'] as const;

export type AuthorKind = (typeof AUTHOR_KINDS)[number];

/** An account or brand that may author on a closed host, as a manager sees it. */
export interface Author {
  /** The account's or brand's id. */
  id: string;
  /** Its name, if it has one. */
  name?: string;
  /** An account's email address, or if it has none, its phone number. */
  address?: string;
  /** Present while a manager has suspended it. */
  suspended?: true;
}

interface OwnerFacts {
  isGuest: boolean;
  isBrand?: boolean;
  claims?: Claims;
}

/** The one decision on whether anything new may be made or published in an owner's name. */
export function mayAuthor(authors: Authors, { isGuest, isBrand, claims }: OwnerFacts): boolean {
  if (authors === 'anyone') return true;
  if (isGuest) return false;
  // Only an author can make a brand.
  return authors === 'accounts' || Boolean(isBrand || claims?.manager || claims?.author);
}

/** What somebody who may not author is told. */
export function whyNotAuthor(authors: Authors): Message {
  return authors === 'invited'
    ? msg('error.authors.invited', 'Only invited people can create and publish here.')
    : msg('error.authors.accounts', 'Sign in to create and publish here.');
}
