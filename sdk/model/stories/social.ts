import { cleanTyping } from '../accounts/contact.ts';
import { normaliseLink } from '../links/typed-links.ts';
import { type Message, msg } from '../messages/message.ts';
import type { Place } from './place.ts';

interface Network {
  name: string;
  domains: string[];
  /** What stands before a user name in the address of their page. */
  profile: string;
  /** Where a name does not say whose page it is, one of these must come before it. */
  sections?: string[];
}

// not-a-message: a brand has one name in every language.
export const NETWORKS = {
  instagram: {
    name: 'Instagram',
    domains: ['instagram.com', 'instagr.am', 'ig.me'],
    profile: 'www.instagram.com/',
  },
  facebook: {
    name: 'Facebook',
    domains: ['facebook.com', 'fb.com', 'fb.me', 'fb.watch', 'm.me'],
    profile: 'www.facebook.com/',
  },
  tiktok: { name: 'TikTok', domains: ['tiktok.com'], profile: 'www.tiktok.com/@' },
  youtube: { name: 'YouTube', domains: ['youtube.com', 'youtu.be'], profile: 'www.youtube.com/@' },
  x: { name: 'X', domains: ['x.com', 'twitter.com'], profile: 'x.com/' },
  linkedin: {
    name: 'LinkedIn',
    domains: ['linkedin.com', 'lnkd.in'],
    profile: 'www.linkedin.com/',
    sections: ['in/', 'company/', 'school/'],
  },
  pinterest: {
    name: 'Pinterest',
    domains: ['pinterest.com', 'pin.it'],
    profile: 'www.pinterest.com/',
  },
  threads: {
    name: 'Threads',
    domains: ['threads.com', 'threads.net'],
    profile: 'www.threads.com/@',
  },
} satisfies Record<string, Network>;

export type NetworkId = keyof typeof NETWORKS;

export const NETWORK_IDS = Object.keys(NETWORKS) as NetworkId[];

export interface SocialLink {
  /** The link's id. */
  id: string;
  /** The social network. */
  network: NetworkId;
  /** The address of the page on that network. */
  url: string;
  /** Where it sits on the poster, in the lens. */
  place: Place;
}

/** Pinterest has a domain in most countries, such as `pinterest.de` and `pinterest.co.uk`. */
const PINTEREST_ABROAD = /\.pinterest\.(com?\.)?[a-z]{2}$/;
/** A network's front page, and the pages that are every visitor's own. */
const NOBODYS_PAGE = /^\/(@|in|company|home|feed|login|foryou)?\/?$/i;

/** Marks are part of a word in Hindi, Thai and other scripts. */
const USER_NAME = /^@?([\p{L}\p{N}_][\p{L}\p{M}\p{N}_.·-]{0,59})$/u;
const WEB_SITE_ENDING = /\.(com|net|org|info|biz|example|(com?|org)\.[a-z]{2})$/i;

/** The network that a pasted link leads to. */
export function networkOf(typed: string): NetworkId | undefined {
  const link = normaliseLink(typed);
  const host = link ? `.${new URL(link).hostname}` : '';
  const domain = host.replace(PINTEREST_ABROAD, '.pinterest.com');
  return NETWORK_IDS.find((id) => NETWORKS[id].domains.some((own) => domain.endsWith(`.${own}`)));
}

/** The address of a page on a network, from its link or from a user name. */
export function socialUrl(network: NetworkId, typed: string): string | undefined {
  const linked = networkOf(typed);
  if (linked) {
    const link = normaliseLink(typed);
    return linked === network && link && !NOBODYS_PAGE.test(new URL(link).pathname)
      ? link
      : undefined;
  }

  const [, section = '', name = ''] = /^\/?(\w+\/)?(.*?)\/?$/.exec(cleanTyping(typed)) ?? [];
  const userName = readUserName(name);
  const { profile, sections = [''] }: Network = NETWORKS[network];
  return userName && sections.includes(section)
    ? normaliseLink(profile + section + userName)
    : undefined;
}

/** For saving, where there is nobody to ask. */
export function savedSocialUrl(network: NetworkId, given: string): string | undefined {
  // A story may hold a link to a front page already, which must not stop its other edits.
  if (given === normaliseLink(given) && networkOf(given) === network) return given;

  // Programs rely on a bare name being a company's.
  const bareName = network === 'linkedin' && !networkOf(given) && readUserName(given);
  return socialUrl(network, bareName ? `company/${given.trim()}` : given);
}

/** Nothing for a web site's address. With an `@` before it, `shop.com` is a name like any other. */
export function readUserName(typed: string): string | undefined {
  const text = cleanTyping(typed);
  const isWebSite = /^@?www\./i.test(text) || (!text.startsWith('@') && WEB_SITE_ENDING.test(text));
  return isWebSite ? undefined : USER_NAME.exec(text)?.[1];
}

export function socialProblem(id: NetworkId): Message {
  const { name: network, sections }: Network = NETWORKS[id];
  if (!sections) return userNameProblem(id);
  return msg(
    'error.social.needsSection',
    'Enter your user name on {network} as {forms}, or paste the link to your page there.',
    { network, forms: sections.map((section) => `${section}name`).join(', ') },
  );
}

/** For a form that asks separately whose page it is. */
export function userNameProblem(id: NetworkId): Message {
  return msg(
    'error.social.needsName',
    'Enter your user name on {network}, or paste the link to your page there.',
    { network: NETWORKS[id].name },
  );
}
