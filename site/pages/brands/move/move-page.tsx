import '../brands.css';
import './move.css';
import { FolderInput } from 'lucide';
import { type ReactNode, useState } from 'react';
import type { MoveChoice } from '../../../../sdk/model/brands/move.ts';
import { PROMOTION_LIMITS } from '../../../../sdk/model/promotions/promotion.ts';
import { MOST_STORIES } from '../../../../sdk/model/stories/quotas.ts';
import { SECOND_MS } from '../../../../sdk/model/time/durations.ts';
import { useTranslate } from '../../../../widgets/ui/use-translate.ts';
import { brandId, client, personalClient } from '../../../client.ts';
import { HubLink } from '../../../owner/hub-link.tsx';
import { ActionRefused } from '../../../owner/refusals.tsx';
import { queryOf, useOwnQuery } from '../../../queries.ts';
import { Loading } from '../../../shell/loading.tsx';
import { CreateStoryLink } from '../../../ui/create-story-link.tsx';
import { EmptyState } from '../../../ui/empty-state.tsx';
import { ErrorNotice } from '../../../ui/error-notice.tsx';
import { useTitle } from '../../../ui/use-title.ts';
import type { OwnWork } from './move-choice.ts';
import { MoveForm } from './move-form.tsx';
import { MoveProgress } from './move-progress.tsx';

export function Page(): ReactNode {
  return brandId ? <Moving /> : <ActionRefused />;
}

function Moving(): ReactNode {
  const t = useTranslate();
  useTitle(t('site.move.title', 'Bring your own work'));
  const latest = useOwnQuery({
    ...queryOf(client.brands.getMove),
    gcTime: 0,
    refetchInterval: ({ state }) => (state.data?.move?.state === 'running' ? SECOND_MS : false),
  });
  const move = latest.data?.move;
  // Only whoever has begun a move, or seen it run, is told how it ended.
  const [isFollowing, setFollowing] = useState(false);
  if (move?.state === 'running' && !isFollowing) setFollowing(true);

  async function begin(choice: MoveChoice): Promise<void> {
    await client.owner.moveIn(choice);
    await latest.refetch();
    setFollowing(true);
  }

  const content =
    move && isFollowing ? (
      <MoveProgress move={move} onMore={() => setFollowing(false)} />
    ) : (
      <Choosing onMove={begin} />
    );
  return (
    <div className="brand-page narrow">
      <HubLink />
      <div className="stack">
        <h1>{t('site.move.title', 'Bring your own work')}</h1>
        <ErrorNotice error={latest.error} onRetry={latest.refetch} />
        {latest.isPending && <Loading />}
        {latest.data && content}
      </div>
    </div>
  );
}

async function loadOwnWork(): Promise<OwnWork> {
  const [stories, playlists, promotions] = await Promise.all([
    personalClient.stories.list({ limit: MOST_STORIES }),
    personalClient.playlists.list(),
    personalClient.promotions.list({ limit: PROMOTION_LIMITS.perOwner }),
  ]);
  return {
    stories: stories.items.filter(({ takenDown }) => !takenDown),
    playlists: playlists.items,
    promotions: promotions.items,
  };
}

function Choosing({ onMove }: { onMove(choice: MoveChoice): Promise<void> }): ReactNode {
  const t = useTranslate();
  const { data: work, error, refetch } = useOwnQuery({ ...queryOf(loadOwnWork), gcTime: 0 });
  if (!work) return error ? <ErrorNotice error={error} onRetry={refetch} /> : <Loading />;
  if (Object.values(work).flat().length > 0) return <MoveForm work={work} onMove={onMove} />;
  return (
    <EmptyState
      icon={FolderInput}
      heading={t('site.move.none', 'Your own account has nothing to bring')}
      level="h2"
      action={<CreateStoryLink />}
    >
      {t('site.move.noneAdvice', 'Whatever you make while you work for the brand is the brand’s.')}
    </EmptyState>
  );
}
