import './failed-jobs.css';
import { useMutation } from '@tanstack/react-query';
import { CircleCheck } from 'lucide';
import type { ReactNode } from 'react';
import type { FailedJob } from 'storylens';
import { SECOND_MS } from '../../../sdk/model/time/durations.ts';
import { Notice } from '../../../widgets/ui/notice.tsx';
import { useKeptCurrent } from '../../../widgets/ui/use-kept-current.ts';
import { useTranslate } from '../../../widgets/ui/use-translate.ts';
import { client } from '../../client.ts';
import { pagedQueryOf, useOwnPages } from '../../paged-queries.ts';
import { Loading } from '../../shell/loading.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { ErrorNotice } from '../../ui/error-notice.tsx';
import { listError, ShowMore } from '../../ui/show-more.tsx';
import { useTitle } from '../../ui/use-title.ts';
import { FailedJobRow } from './failed-job-row.tsx';

export function Page(): ReactNode {
  const t = useTranslate();
  const title = t('site.failedJobs.title', 'Failed jobs');
  useTitle(title);
  const list = useOwnPages(pagedQueryOf(client.failedJobs.list, { limit: 20 }));
  const retry = useMutation({
    mutationFn: (jobId: string) => client.failedJobs.retry(jobId),
    onSuccess: () => list.refetch(),
  });
  const jobs = list.data?.pages.flatMap((page) => page.items) ?? [];

  const isAnyUnderWay = jobs.some(({ attempts }) => attempts === 0);
  useKeptCurrent(() => isAnyUnderWay && list.refetch({ cancelRefetch: false }), SECOND_MS);

  return (
    <div className="narrow stack">
      <h1>{title}</h1>
      <p className="hint">
        {t(
          'site.failedJobs.lead',
          'Work that the server could not finish in the last two weeks. Mend the cause, then retry.',
        )}
      </p>
      <ErrorNotice error={listError(list)} onRetry={list.refetch} />
      <ErrorNotice error={retry.error} />
      {retry.isSuccess && <RetryOutcome job={jobs.find(({ id }) => id === retry.variables)} />}
      {list.isPending && <Loading />}
      {list.data && jobs.length === 0 && (
        <EmptyState
          icon={CircleCheck}
          level="h2"
          heading={t('site.failedJobs.emptyHeading', 'Nothing has failed')}
          action={null}
        >
          {t(
            'site.failedJobs.empty',
            'An email that cannot be sent, or a file that cannot be prepared, will show here.',
          )}
        </EmptyState>
      )}
      {jobs.map((job) => (
        <FailedJobRow key={job.id} job={job} onRetry={() => retry.mutate(job.id)} />
      ))}
      <ShowMore query={list} />
    </div>
  );
}

/** A job that has been retried stays on the list until it has worked. */
function RetryOutcome({ job }: { job?: FailedJob }): ReactNode {
  const t = useTranslate();
  if (!job)
    return <Notice tone="success">{t('site.failedJobs.worked', 'This time it worked.')}</Notice>;
  return (
    job.attempts > 0 && (
      <Notice tone="problem">{t('site.failedJobs.failedAgain', 'It has failed again.')}</Notice>
    )
  );
}
