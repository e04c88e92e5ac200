import type { EntryFilter } from '../../../sdk/contract/entries.ts';
import type { Page } from '../../../sdk/model/documents/document.ts';
import { invalidField } from '../../../sdk/model/errors/error.ts';
import { msg } from '../../../sdk/model/messages/message.ts';
import type { Entry } from '../../../sdk/model/promotions/entry.ts';
import { ALL_ENTRIES } from '../../../sdk/model/promotions/promotion-queries.ts';
import { startingWith } from '../../search/starting-with.ts';
import { isInScope, scopeOf } from './entry-scope.ts';
import { newestIn } from './newest-entries.ts';
import { type EntrySource, matches, termsOf } from './search-terms.ts';

type Request = EntryFilter & { limit: number; cursor?: string };

/** Filters sift a search's matches, and this bounds what one page may read for that. */
const MOST_READS = 40;

/** A search may give a short page with a cursor. Only a page without one is the last. */
export async function pageOfEntries(source: EntrySource, request: Request): Promise<Page<Entry>> {
  const { documents } = source;
  const { search, promotionId, limit } = request;
  const scope = await scopeOf(documents, request);
  if (!search) return newestIn(documents, scope, request);

  const terms = await termsOf(source, promotionId, search);
  const items: Entry[] = [];
  let { step, cursor } = readPosition(request.cursor);

  for (let reads = 0; reads < MOST_READS && items.length < limit; reads++) {
    const { field, prefix } = terms[step] ?? {};
    if (!field || !prefix) break;
    const page = await documents.query({
      from: ALL_ENTRIES,
      where: [['promotionId', '==', promotionId], ...startingWith<Entry>(field, prefix)],
      orderBy: [field, 'asc'],
      limit: limit - items.length,
      cursor,
    });
    const isNew = (entry: Entry): boolean =>
      !terms.slice(0, step).some((earlier) => matches(entry, earlier));
    items.push(...page.items.filter((entry) => isNew(entry) && isInScope(entry, scope)));

    cursor = page.cursor;
    if (!cursor) step++;
  }
  return step < terms.length ? { items, cursor: `${step}.${cursor ?? ''}` } : { items };
}

function readPosition(position = '0.'): { step: number; cursor?: string } {
  const [, step, cursor] = /^(\d+)\.(.*)$/.exec(position) ?? [];
  if (!step)
    throw invalidField('cursor', msg('error.input.cursor', 'Must come from the page before.'));
  return { step: Number(step), cursor: cursor || undefined };
}
