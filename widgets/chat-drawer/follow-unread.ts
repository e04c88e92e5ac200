import { sumOf } from '../../sdk/model/reports/sum.ts';
import { backendOf } from '../element/host-backend.ts';
import type { WidgetHost } from '../element/widget.ts';

const MOST_COUNTED_CHATS = 100;

/** Reports how many messages the person has not read, until the signal aborts. */
export async function followUnread<Events>(
  host: WidgetHost<Events>,
  ownerId: string,
  report: (count: number) => void,
): Promise<void> {
  const { signal } = host;
  const backend = backendOf(host, ownerId);
  const [identity, queries] = await Promise.all([backend.identity(), backend.liveQueries()]);
  if (signal.aborted) return;

  let stop: (() => void) | undefined;
  const stopFollowingUser = identity.$user.subscribe(() => {
    stop?.();
    stop = queries.watch(
      'myUnreadChats',
      { limit: MOST_COUNTED_CHATS },
      {
        next: (chats) => report(sumOf(chats.map(({ unread }) => unread))),
        // One refused query would keep the page's other widgets off their shared stream.
        error: ({ code }) => code === 'permission-denied' && stop?.(),
      },
    );
  });
  signal.addEventListener('abort', () => {
    stopFollowingUser();
    stop?.();
  });
}
