import { useInfiniteQuery, useMutation } from '@tanstack/react-query';
import { Globe, RefreshCw, ScanLine } from 'lucide';
import type { ReactNode } from 'react';
import { Link, useParams } from 'react-router';
import { scanWorldPath } from '../../sdk/model/lens/lens-paths.ts';
import { Button } from '../../widgets/ui/button.tsx';
import { Icon } from '../../widgets/ui/icon.tsx';
import { useTranslate } from '../../widgets/ui/use-translate.ts';
import { client } from '../client.ts';
import { useKit } from '../dress/kit-context.ts';
import { useMay, useOwnerId } from '../owner/use-owner.ts';
import { pagedQueryOf } from '../paged-queries.ts';
import { Loading } from '../shell/loading.tsx';
import { Avatar } from '../ui/avatar.tsx';
import { CreateStoryLink } from '../ui/create-story-link.tsx';
import { EmptyState } from '../ui/empty-state.tsx';
import { ErrorNotice } from '../ui/error-notice.tsx';
import { isMissing } from '../ui/is-missing.ts';
import { MissingWorld } from '../ui/missing-world.tsx';
import { listError, ShowMore } from '../ui/show-more.tsx';
import { StoryGrid } from '../ui/story-grid.tsx';
import { useTitle } from '../ui/use-title.ts';
import { ShareWorld } from './share-world.tsx';

export function Page(): ReactNode {
  const t = useTranslate();
  const worldId = (useParams()['*'] ?? '').replace(/\/$/, '').toLowerCase();
  const may = useMay();
  const isOwn = useOwnerId() === worldId && may('editStories');
  const isDressed = useKit() !== undefined;
  const query = useInfiniteQuery(pagedQueryOf(client.worlds.get, worldId, { limit: 24 }));
  const update = useMutation({
    mutationFn: () => client.worlds.rebuild(),
    onSuccess: () => query.refetch(),
  });
  const world = query.data?.pages[0];
  const stories = query.data?.pages.flatMap(({ items }) => items) ?? [];
  useTitle(world?.name ?? t('site.creatorPage.title', 'Stories'));

  if (isMissing(query.error)) return <MissingWorld isOwn={isOwn} />;
  if (query.isPending) return <Loading />;

  return (
    <div className="stack">
      {world && (
        <header className="page-heading">
          {isDressed ? (
            <h1>{t('site.creatorPage.title', 'Stories')}</h1>
          ) : (
            <div className="identity">
              {world.kind === 'creator' && <Avatar photoUrl={world.photoUrl} size={64} />}
              <div>
                <p className="hint">
                  {world.kind === 'creator'
                    ? t('site.creatorPage.creator', 'Creator')
                    : t('site.creatorPage.category', 'Category')}
                </p>
                <h1 dir="auto">{world.name}</h1>
              </div>
            </div>
          )}
          <div className="actions">
            {world.kind === 'creator' && stories.length > 0 && (
              <Link className="button primary" to={scanWorldPath(world.id)}>
                <Icon of={ScanLine} size={18} />
                {t('site.creatorPage.scan', 'Scan a poster')}
              </Link>
            )}
            {isOwn && <ShareWorld worldId={worldId} />}
            {isOwn && (
              <Button icon={RefreshCw} aria-busy={update.isPending} onClick={() => update.mutate()}>
                {update.isSuccess
                  ? t('site.creatorPage.updated', 'Up to date')
                  : t('site.creatorPage.update', 'Update')}
              </Button>
            )}
          </div>
        </header>
      )}
      <ErrorNotice error={listError(query) ?? update.error} onRetry={query.refetch} />
      {world && stories.length === 0 && (
        <EmptyState
          icon={Globe}
          heading={t('site.creatorPage.empty', 'No stories here yet')}
          level="h2"
          action={(isOwn || !isDressed) && <CreateStoryLink />}
        >
          {world.kind === 'creator'
            ? t('site.creatorPage.emptyAdvice', 'What this creator publishes appears here.')
            : t(
                'site.creatorPage.emptyCategoryAdvice',
                'What creators publish in this category appears here.',
              )}
        </EmptyState>
      )}
      <StoryGrid stories={stories} />
      <ShowMore query={query} />
    </div>
  );
}
