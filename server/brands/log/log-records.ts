import { LOG_DAYS, type LogLine } from '../../../sdk/model/brands/brand-log.ts';
import type { Collection, Filter } from '../../../sdk/model/documents/document.ts';
import { DAY_MS, MINUTE_MS } from '../../../sdk/model/time/durations.ts';
import type { JobType } from '../../jobs/job.ts';
import { RETRY } from '../../jobs/retry.ts';
import type { Index } from '../../ports/documents.ts';
import { eraseAll, type Selection } from '../../ports/drain.ts';

export const LOG_LIFETIME_MS = LOG_DAYS * DAY_MS;

/** It holds ids alone. The names are read when it is shown. */
export interface LogRecord extends Omit<LogLine, 'by' | 'subject'> {
  brandId: string;
  by: LogLine['by']['kind'];
  personId?: string;
  keyId?: string;
  subjectId?: string;
}

export function logOf(brandId: string): Collection<LogRecord> {
  return { path: `brands/${brandId}/acts` };
}

export const ALL_LOGS: Collection<LogRecord> = { path: 'acts', group: true };

export const LOG_INDEXES: Index[] = [
  { collection: 'acts', orderBy: ['time', 'desc'] },
  { collection: 'acts', group: true, equal: ['personId'] },
  { collection: 'acts', group: true, equal: ['subjectId'] },
];

/** Newest first. Readers must ask for the unexpired ones, as the job that trims a log may be late. */
export function linesIn(brandId: string, which: 'expired' | 'unexpired'): Selection<LogRecord> {
  const age: Filter<LogRecord> = [
    'time',
    which === 'expired' ? '<=' : '>',
    Date.now() - LOG_LIFETIME_MS,
  ];
  return { from: logOf(brandId), where: [age], orderBy: ['time', 'desc'] };
}

/** A brand has one of these for each day on which its log was written, and not one for each line. */
export const trimLogJob: JobType<{ brandId: string; day: number }> = {
  name: 'trimBrandLog',
  lane: 'quick',
  timeLimitMs: 10 * MINUTE_MS,
  retry: RETRY.forEver,
  ownerOf: ({ brandId }) => brandId,
  subjectOf: ({ brandId, day }) => `${brandId} ${day}`,
  run: ({ brandId }, { documents }) => eraseAll(documents, linesIn(brandId, 'expired')),
};
