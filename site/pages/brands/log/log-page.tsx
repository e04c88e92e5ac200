import '../brands.css';
import './log.css';
import { History } from 'lucide';
import type { ReactNode } from 'react';
import type { LogLine } from 'storylens';
import { LOG_DAYS } from '../../../../sdk/model/brands/brand-log.ts';
import { formatDate } from '../../../../sdk/model/time/dates.ts';
import { useTranslate } from '../../../../widgets/ui/use-translate.ts';
import { brandId, client } from '../../../client.ts';
import { HubLink } from '../../../owner/hub-link.tsx';
import { ActionRefused } from '../../../owner/refusals.tsx';
import { pagedQueryOf, useOwnPages } from '../../../paged-queries.ts';
import { Loading } from '../../../shell/loading.tsx';
import { CreateStoryLink } from '../../../ui/create-story-link.tsx';
import { EmptyState } from '../../../ui/empty-state.tsx';
import { ErrorNotice } from '../../../ui/error-notice.tsx';
import { listError, ShowMore } from '../../../ui/show-more.tsx';
import { useTitle } from '../../../ui/use-title.ts';
import { LogRow } from './log-row.tsx';

export function Page(): ReactNode {
  return brandId ? <Log /> : <ActionRefused />;
}

function Log(): ReactNode {
  const t = useTranslate();
  useTitle(t('site.log.title', 'Log'));
  const log = useOwnPages(pagedQueryOf(client.owner.listLog, { limit: 50 }));
  const lines = log.data?.pages.flatMap(({ items }) => items) ?? [];

  return (
    <div className="brand-page narrow">
      <HubLink />
      <div className="stack">
        <header className="brand-heading">
          <h1>{t('site.log.title', 'Log')}</h1>
          <p className="hint">
            {t(
              'site.log.lead',
              {
                plural: 'days',
                one: 'What was done for the brand in the last {days} day. An hour’s edits share a line.',
                other:
                  'What was done for the brand in the last {days} days. An hour’s edits share a line.',
              },
              { days: LOG_DAYS },
            )}
          </p>
        </header>
        <ErrorNotice error={listError(log)} onRetry={log.refetch} />
        {log.isPending && <Loading />}
        {log.data && lines.length === 0 && (
          <EmptyState
            icon={History}
            heading={t('site.log.none', 'Nothing has happened yet')}
            level="h2"
            action={<CreateStoryLink />}
          >
            {t(
              'site.log.noneAdvice',
              'When somebody publishes, edits, exports or invites, it shows here.',
            )}
          </EmptyState>
        )}
        {[...byDay(lines, t.locale)].map(([day, ofDay]) => (
          <section key={day} className="log-day">
            <h2>{day}</h2>
            <ul className="rows">
              {ofDay.map((line) => (
                <LogRow key={line.id} line={line} />
              ))}
            </ul>
          </section>
        ))}
        <ShowMore query={log} />
      </div>
    </div>
  );
}

function byDay(lines: LogLine[], locale?: string): Map<string, LogLine[]> {
  const days = new Map<string, LogLine[]>();
  for (const line of lines) {
    const day = formatDate(line.time, { locale });
    days.set(day, [...(days.get(day) ?? []), line]);
  }
  return days;
}
