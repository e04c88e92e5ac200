import type { EntryFilter } from '../../../sdk/contract/entries.ts';
import { cleanTyping } from '../../../sdk/model/contact.ts';
import type { Page } from '../../../sdk/model/document.ts';
import type { Entry } from '../../../sdk/model/entry.ts';
import { invalidField } from '../../../sdk/model/error.ts';
import { ALL_ENTRIES } from '../../../sdk/model/promotion-queries.ts';
import { readContact } from '../../codes/read-contact.ts';
import type { Policy } from '../../ports/policy.ts';
import type { Services } from '../../ports/services.ts';
import { entriesMatching, FILTERED_FIELDS } from './entry-records.ts';

/** A search goes through these one after the other, each by its own index. */
export const SEARCHED_FIELDS = ['nameKey', 'lastNameKey', 'address', 'ticket'] as const;

export type EntrySource = Pick<Services, 'documents' | 'policy'>;

type SearchedField = (typeof SEARCHED_FIELDS)[number];
type Request = EntryFilter & { limit: number; cursor?: string };

/** Filters sift a search's matches, and this bounds what one page may read for that. */
const MOST_READS = 40;
const LAST_CHARACTER = '\u{10ffff}';
const SHORTEST_TICKET = 6;

export function searchKeysOf(name: string): Pick<Entry, 'nameKey' | 'lastNameKey'> {
  const nameKey = fold(name);
  return { nameKey, lastNameKey: nameKey.split(' ').slice(1).at(-1) };
}

/** A search may give a short page with a cursor. Only a page without one is the last. */
export async function pageOfEntries(
  { documents, policy }: EntrySource,
  request: Request,
): Promise<Page<Entry>> {
  const { search, promotionId, limit } = request;
  if (!search)
    return documents.query({ ...entriesMatching(request), limit, cursor: request.cursor });

  const prefixes = prefixesOf(search, policy);
  const items: Entry[] = [];
  let { step, cursor } = readPosition(request.cursor);

  for (let reads = 0; reads < MOST_READS && items.length < limit; reads++) {
    const [field, prefix] = prefixes[step] ?? [];
    if (!field || !prefix) break;
    const page = await documents.query({
      from: ALL_ENTRIES,
      where: [
        ['promotionId', '==', promotionId],
        [field, '>=', prefix],
        [field, '<=', prefix + LAST_CHARACTER],
      ],
      orderBy: [field, 'asc'],
      limit: limit - items.length,
      cursor,
    });
    const isNew = (entry: Entry): boolean =>
      !prefixes.slice(0, step).some(([earlier, start]) => entry[earlier]?.startsWith(start));
    items.push(...page.items.filter((entry) => isNew(entry) && passes(entry, request)));

    cursor = page.cursor;
    if (!cursor) step++;
  }
  return step < prefixes.length ? { items, cursor: `${step}.${cursor ?? ''}` } : { items };
}

function prefixesOf(search: string, policy: Policy): [SearchedField, string][] {
  const text = cleanTyping(search).toLowerCase();
  const prefixes: [SearchedField, string][] = [
    ['nameKey', fold(search)],
    ['lastNameKey', fold(search)],
    ['address', asAddress(text, policy)],
    // A letter or two would match tickets at random.
    ['ticket', text.length >= SHORTEST_TICKET ? text : ''],
  ];
  return prefixes.filter(([, prefix]) => prefix !== '');
}

/** A whole phone number is found however it is typed, and the start of one by its country code. */
function asAddress(text: string, policy: Policy): string {
  if (!/^\+?[\d\s().-]+$/.test(text)) return text;
  try {
    return readContact({ phone: text }, policy).address;
  } catch {
    return text.replace(/[^+\d]/g, '');
  }
}

/** `Zoë` is found by `zoe`. */
function fold(text: string): string {
  return cleanTyping(text).normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
}

function passes(entry: Entry, filter: EntryFilter): boolean {
  return FILTERED_FIELDS.every((field) => (filter[field] ?? entry[field]) === entry[field]);
}

function readPosition(position = '0.'): { step: number; cursor?: string } {
  const [, step, cursor] = /^(\d)\.(.*)$/.exec(position) ?? [];
  if (!step) throw invalidField('cursor', 'Must come from the page before.');
  return { step: Number(step), cursor: cursor || undefined };
}
