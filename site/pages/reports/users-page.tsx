import type { ReactNode } from 'react';
import type { Input } from 'storylens';
import type { Counts, Report, Subscriber } from '../../../sdk/model/reports/report.ts';
import { wallClockAt } from '../../../sdk/model/time/zoned-time.ts';
import { useTranslate } from '../../../widgets/ui/use-translate.ts';
import { client } from '../../client.ts';
import { useMay } from '../../owner/use-owner.ts';
import { fetchAll } from '../../paged-queries.ts';
import { queryOf, useOwnQuery } from '../../queries.ts';
import { ErrorNotice } from '../../ui/error-notice.tsx';
import { ChartPanel } from './chart-panel.tsx';
import { Panel, Totals } from './panel.tsx';
import { ReportFrame } from './report-frame.tsx';
import { tableOf } from './table.ts';
import { useReport, useSelection } from './use-report.ts';

const MOST_SUBSCRIBERS = 1000;

const unknownOf = ({ views, newViewers, returningViewers }: Counts): number =>
  views - newViewers - returningViewers;

export function Page(): ReactNode {
  return (
    <ReportFrame tab="/reports/users" query={useReport()}>
      {(report) => <People {...report} />}
    </ReportFrame>
  );
}

function People(report: Report): ReactNode {
  const t = useTranslate();
  const may = useMay();
  const { totals, days } = report;
  return (
    <>
      <Totals
        figures={[
          [t('site.reports.newViewers', 'New viewers'), totals.newViewers],
          [t('site.reports.returnVisits', 'Return visits'), totals.returningViewers],
          [t('site.reports.unrecognisedViews', 'Unrecognised views'), unknownOf(totals)],
        ]}
      />
      <ChartPanel
        heading={t('site.reports.viewers', 'New and returning')}
        note={t(
          'site.reports.viewersNote',
          'New to that story, or back for another look. Watching on another site leaves nothing behind by which to recognise somebody.',
        )}
        shape="columns"
        table={tableOf(days, [
          [t('site.reports.day', 'Day'), ({ day }) => day],
          [t('site.reports.new', 'New'), ({ newViewers }) => newViewers],
          [t('site.reports.returning', 'Returning'), ({ returningViewers }) => returningViewers],
          [t('site.reports.unrecognised', 'Unrecognised'), unknownOf],
        ])}
      />
      {may('reviewEntries') && <Subscribers {...report} />}
    </>
  );
}

/** Somebody who entered on several days is listed once for each promotion. */
function withoutRepeats(subscribers: Subscriber[]): Subscriber[] {
  const keyOf = ({ address, promotionName }: Subscriber): string => `${address} ${promotionName}`;
  const latest = new Map(
    subscribers.toReversed().map((subscriber) => [keyOf(subscriber), subscriber]),
  );
  return subscribers.filter((subscriber) => latest.get(keyOf(subscriber)) === subscriber);
}

function latestSubscribers(selection: Input<'listSubscribers'>): Promise<Subscriber[]> {
  return fetchAll(
    (paging) => client.reports.listSubscribers({ ...selection, ...paging }),
    MOST_SUBSCRIBERS,
  );
}

function Subscribers({ start, end, timeZone }: Report): ReactNode {
  const t = useTranslate();
  const [{ storyId, code }] = useSelection();
  const { data, error, refetch } = useOwnQuery({
    ...queryOf(latestSubscribers, { start, end, storyId, code }),
    gcTime: 0,
  });
  if (!data) return <ErrorNotice error={error} onRetry={refetch} />;

  const note =
    data.length < MOST_SUBSCRIBERS
      ? t(
          'site.reports.subscribersNote',
          'Entrants who ticked the box for news and offers. Nobody else is named in your reports.',
        )
      : t(
          'site.reports.latestSubscribersNote',
          "Entrants who ticked the box for news and offers. Nobody else is named in your reports. These are the latest. A promotion's own export has them all.",
        );
  return (
    <Panel
      heading={t('site.reports.subscribers', 'Subscribers')}
      note={note}
      empty={t('site.reports.noSubscribers', 'Nobody has opted in during this period.')}
      table={tableOf(withoutRepeats(data), [
        [t('site.reports.name', 'Name'), ({ name }) => name],
        [t('site.reports.address', 'Address'), ({ address }) => address],
        [t('site.reports.promotion', 'Promotion'), ({ promotionName }) => promotionName],
        [t('site.reports.day', 'Day'), ({ time }) => wallClockAt(time, timeZone).day],
      ])}
    />
  );
}
