import { AsYouType } from 'libphonenumber-js';
import { cleanTyping, straightApostrophes } from '../../../sdk/model/accounts/contact.ts';
import type { Entry } from '../../../sdk/model/promotions/entry.ts';
import { latinDigits, withoutTrunkZero } from '../../../sdk/model/text/digits.ts';
import { spellingsOf } from '../../accounts/address-spellings.ts';
import type { Policy } from '../../ports/policy.ts';
import type { Services } from '../../ports/services.ts';
import { foldName, NAME_KEYS } from '../../search/name-keys.ts';
import { giftsWithCode } from '../gifts/gift-codes.ts';

/** Each has its own index. */
export const SEARCHED_FIELDS = [...NAME_KEYS, 'address', 'ticket'] as const;

export type EntrySource = Pick<Services, 'documents' | 'policy'>;

/** Finds the entries whose field starts so. */
export interface Term {
  field: (typeof SEARCHED_FIELDS)[number];
  prefix: string;
}

/** A letter or two would match tickets at random. */
const SHORTEST_TICKET = 6;

/** All that a search may mean, in the order in which its matches are listed. */
export async function termsOf(
  { documents, policy }: EntrySource,
  promotionId: string,
  search: string,
): Promise<Term[]> {
  const text = cleanTyping(straightApostrophes(search)).toLowerCase();
  const gifts = await giftsWithCode(documents, promotionId, search);
  const tickets = gifts.map(({ ticket }) => ticket);
  if (text.length >= SHORTEST_TICKET) tickets.push(latinDigits(text));
  const addresses = new Set([...spellingsOf(text), ...phonePrefixes(latinDigits(text), policy)]);

  const terms: Term[] = [
    ...NAME_KEYS.map((field) => ({ field, prefix: foldName(search) })),
    ...[...addresses].map((prefix) => ({ field: 'address' as const, prefix })),
    ...tickets.map((prefix) => ({ field: 'ticket' as const, prefix })),
  ];
  return terms.filter(({ prefix }) => prefix !== '');
}

export function matches(entry: Entry, { field, prefix }: Term): boolean {
  return entry[field]?.startsWith(prefix) ?? false;
}

/** The start of a number, with its country code or as it is dialled in a country that is served. */
function phonePrefixes(text: string, { smsCountries }: Policy): string[] {
  if (!/^[+\d\s()./\p{Pd}]+$/u.test(text) || !/\d/.test(text)) return [];
  const digits = withoutTrunkZero(text)
    .replace(/[^+\d]/g, '')
    .replace(/^00/, '+');
  if (digits.startsWith('+')) return [digits];

  const national = smsCountries.flatMap((country) => {
    const typing = new AsYouType(country);
    typing.input(digits);
    return typing.getNumberValue() ?? [];
  });
  return [...national, `+${digits}`];
}
