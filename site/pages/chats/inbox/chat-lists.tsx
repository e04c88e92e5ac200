import { keepPreviousData, type RefetchOptions } from '@tanstack/react-query';
import { CheckCheck, Inbox, SearchX } from 'lucide';
import { type ReactNode, useEffect, useState } from 'react';
import type { Chat, LiveResult } from 'storylens';
import { Button } from '../../../../widgets/ui/button.tsx';
import { useTranslate } from '../../../../widgets/ui/use-translate.ts';
import { client } from '../../../client.ts';
import { pagedQueryOf, useOwnPages } from '../../../paged-queries.ts';
import { queryOf, useOwnQuery } from '../../../queries.ts';
import { Loading } from '../../../shell/loading.tsx';
import { EmptyState } from '../../../ui/empty-state.tsx';
import { ErrorNotice, LiveProblem } from '../../../ui/error-notice.tsx';
import { listError, ShowMore } from '../../../ui/show-more.tsx';
import { ChatRows } from './chat-rows.tsx';
import { chatsBehind, LIVE_LENGTH, withCurrent } from './older-chats.ts';

interface ListProps {
  /** The chat that is showing. */
  current?: Chat;
}

/** A fetched list has not seen what was done in the chat that has just been left. */
function useRefetchOnLeaving(
  current: Chat | undefined,
  refetch: (options: RefetchOptions) => unknown,
): void {
  // biome-ignore lint/correctness/useExhaustiveDependencies: another chat is the reason to ask.
  useEffect(() => {
    refetch({ cancelRefetch: false });
  }, [current?.id]);
}

export function LatestChats({
  latest: { items, error },
  done,
  current,
}: ListProps & { latest: LiveResult<Chat>; done: boolean }): ReactNode {
  const t = useTranslate();
  const [showsOlder, setShowsOlder] = useState(false);
  const hasOlder = items?.length === LIVE_LENGTH;

  return (
    <div className="inbox-chats">
      <LiveProblem error={error} />
      {items ? <ChatRows chats={items} current={current} /> : !error && <Loading />}
      {items?.length === 0 && <NoChats done={done} />}
      {hasOlder && showsOlder && <OlderChats live={items} done={done} current={current} />}
      {hasOlder && !showsOlder && (
        <div className="centred">
          <Button onClick={() => setShowsOlder(true)}>{t('site.showMore', 'Show more')}</Button>
        </div>
      )}
    </div>
  );
}

function OlderChats({
  live,
  done,
  current,
}: ListProps & { live: Chat[]; done: boolean }): ReactNode {
  // The first page begins with the live ones again.
  const pages = useOwnPages(pagedQueryOf(client.chats.list, { done, limit: 2 * LIVE_LENGTH }));
  useRefetchOnLeaving(current, pages.refetch);
  const fetched = pages.data?.pages.flatMap(({ items }) => items) ?? [];
  return (
    <>
      <ChatRows chats={chatsBehind(live, withCurrent(fetched, current), done)} current={current} />
      {pages.isPending && <Loading />}
      <ErrorNotice error={listError(pages)} onRetry={pages.refetch} />
      <ShowMore query={pages} />
    </>
  );
}

function NoChats({ done }: { done: boolean }): ReactNode {
  const t = useTranslate();
  return done ? (
    <EmptyState
      icon={CheckCheck}
      level="h2"
      heading={t('site.chats.noneDone', 'Nothing is done yet')}
      action={null}
    >
      {t(
        'site.chats.noneDoneHint',
        'A chat that is marked as done rests here until its next message.',
      )}
    </EmptyState>
  ) : (
    <EmptyState
      icon={Inbox}
      level="h2"
      heading={t('site.chats.noneOpen', 'No open chats')}
      action={null}
    >
      {t('site.chats.noneOpenHint', 'Messages from your stories and your site arrive here.')}
    </EmptyState>
  );
}

export function FoundChats({ name, current }: ListProps & { name: string }): ReactNode {
  const t = useTranslate();
  const { data, error, refetch } = useOwnQuery({
    ...queryOf(client.chats.find, name),
    placeholderData: keepPreviousData,
  });
  useRefetchOnLeaving(current, refetch);

  return (
    <div className="inbox-chats">
      <ErrorNotice error={error} onRetry={refetch} />
      {data ? (
        <ChatRows chats={withCurrent(data, current)} current={current} marksDone />
      ) : (
        !error && <Loading />
      )}
      <div role="status">
        {data?.length === 0 && (
          <EmptyState
            icon={SearchX}
            level="h2"
            heading={t('site.chats.noneFound', 'Nobody by that name')}
            action={null}
          >
            {t('site.chats.noneFoundHint', 'Type the start of a first name or a surname.')}
          </EmptyState>
        )}
      </div>
    </div>
  );
}
