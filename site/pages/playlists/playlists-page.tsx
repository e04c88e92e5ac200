import { useMayAuthor } from '../../owner/use-may-author.ts';
import './playlists.css';
import { useStore } from '@nanostores/react';
import { ListVideo, Plus } from 'lucide';
import { type ReactNode, useState } from 'react';
import { Button } from '../../../widgets/ui/button.tsx';
import { useTranslate } from '../../../widgets/ui/use-translate.ts';
import { client } from '../../client.ts';
import { queryOf, useOwnQuery } from '../../queries.ts';
import { Loading } from '../../shell/loading.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { ErrorNotice } from '../../ui/error-notice.tsx';
import { GuestNotice } from '../../ui/guest-notice.tsx';
import { useTitle } from '../../ui/use-title.ts';
import { StoryTabs } from '../stories/story-tabs.tsx';
import { entriesFor } from './entries-for.ts';
import { NewPlaylistDialog } from './new-playlist-dialog.tsx';
import { PlaylistCard } from './playlist-card.tsx';

export function Page(): ReactNode {
  const t = useTranslate();
  useTitle(t('site.playlists.title', 'Playlists'));
  const isNobody = useStore(client.auth.$user) === null;
  const list = useOwnQuery({ ...queryOf(client.playlists.list), gcTime: 0 });
  const choices = useOwnQuery({ ...queryOf(client.playlists.listChoices), gcTime: 0 });
  const [isCreating, setCreating] = useState(false);
  const mayAuthor = useMayAuthor();

  const playlists = isNobody ? [] : choices.data && list.data?.items;
  const failed = [list, choices].filter(({ error }) => error);
  const create = mayAuthor && (
    <Button look="primary" icon={Plus} onClick={() => setCreating(true)}>
      {t('site.playlists.create', 'New playlist')}
    </Button>
  );

  return (
    <>
      <div className="page-heading">
        <h1>{t('site.playlists.title', 'Playlists')}</h1>
        {playlists?.length ? create : null}
      </div>
      <div className="stack">
        <StoryTabs />
        <ErrorNotice
          error={failed[0]?.error}
          onRetry={() => Promise.all(failed.map(({ refetch }) => refetch()))}
        />
        {!playlists && failed.length === 0 && <Loading />}
        {playlists?.length === 0 && (
          <EmptyState
            icon={ListVideo}
            heading={t('site.playlists.none', 'No playlists yet')}
            level="h2"
            action={create}
          >
            {t(
              'site.playlists.noneAdvice',
              'A playlist is a row of stories for your site. Paste its snippet once, and change what it shows from here.',
            )}
          </EmptyState>
        )}
        {Boolean(playlists?.length) && (
          <>
            <GuestNotice>
              {t(
                'site.stories.guestWarning',
                'As a guest, you have these only in this browser, which can forget you within a week.',
              )}
            </GuestNotice>
            <ul className="playlist-grid">
              {playlists?.map((playlist) => (
                <PlaylistCard
                  key={playlist.id}
                  playlist={playlist}
                  entries={entriesFor(playlist.storyIds, choices.data?.items)}
                />
              ))}
            </ul>
          </>
        )}
      </div>
      {isCreating && <NewPlaylistDialog onClose={() => setCreating(false)} />}
    </>
  );
}
