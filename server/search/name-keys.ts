import anyAscii from 'any-ascii';
import { cleanTyping, straightApostrophes } from '../../sdk/model/accounts/contact.ts';

export const NAME_KEYS = ['nameKey', 'lastNameKey', 'secondNameKey', 'surnamesKey'] as const;

export type NameKeys = Partial<Record<(typeof NAME_KEYS)[number], string>>;

/** A name from each place where a search may begin. Most have two, and so write to two indexes. */
export function nameKeysOf(name: string): NameKeys {
  const words = foldName(name).split(' ');
  const from = (start: number): string => words.slice(start).join(' ');
  return {
    nameKey: from(0) || undefined,
    lastNameKey: words.length > 1 ? from(-1) : undefined,
    secondNameKey: words.length > 2 ? from(1) : undefined,
    surnamesKey: words.length > 3 ? from(-2) : undefined,
  };
}

/** As any keyboard can type it: `Łukasz O’Neil-Yıldız` is `lukasz oneil yildiz`. */
export function foldName(name: string): string {
  return cleanTyping(straightApostrophes(name).replace(/['`]/g, ''))
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replace(/\p{Script=Latin}/gu, anyAscii)
    .toLowerCase()
    .replaceAll('ς', 'σ')
    .replace(/[\s.,\p{Pd}]+/gu, ' ')
    .trim();
}
