import { cleanTyping } from './contact.ts';
import type { Place } from './place.ts';
import { normaliseLink } from './urls.ts';

interface Network {
  name: string;
  domains: string[];
  /** What stands before a user name in the address of their page. */
  profile: string;
}

export const NETWORKS = {
  instagram: { name: 'Instagram', domains: ['instagram.com'], profile: 'www.instagram.com/' },
  facebook: {
    name: 'Facebook',
    domains: ['facebook.com', 'fb.com', 'fb.me'],
    profile: 'www.facebook.com/',
  },
  tiktok: { name: 'TikTok', domains: ['tiktok.com'], profile: 'www.tiktok.com/@' },
  youtube: { name: 'YouTube', domains: ['youtube.com', 'youtu.be'], profile: 'www.youtube.com/@' },
  x: { name: 'X', domains: ['x.com', 'twitter.com'], profile: 'x.com/' },
  linkedin: { name: 'LinkedIn', domains: ['linkedin.com'], profile: 'www.linkedin.com/company/' },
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
  id: string;
  network: NetworkId;
  url: string;
  place: Place;
}

/** The network that a pasted link leads to. */
export function networkOf(typed: string): NetworkId | undefined {
  const link = normaliseLink(typed);
  const host = link ? `.${new URL(link).hostname}` : '';
  return NETWORK_IDS.find((id) =>
    NETWORKS[id].domains.some((domain) => host.endsWith(`.${domain}`)),
  );
}

/** The address of a page on a network, from its link or from a user name. */
export function socialUrl(network: NetworkId, typed: string): string | undefined {
  const linked = networkOf(typed);
  if (linked) return linked === network ? normaliseLink(typed) : undefined;

  const userName = /^@?([\p{L}\p{N}_][\p{L}\p{N}_.-]{0,59})$/u.exec(cleanTyping(typed))?.[1];
  return userName && normaliseLink(NETWORKS[network].profile + userName);
}

export function socialProblem(network: NetworkId): string {
  return `Enter your user name on ${NETWORKS[network].name}, or paste the link to your page there.`;
}
