import type { ConversationState } from '../../../sdk/chats/conversation.ts';
import type { ChatMessage } from '../../../sdk/model/chats/chat.ts';
import { formatDate, formatRelativeTime } from '../../../sdk/model/time/dates.ts';
import { DAY_MS, MINUTE_MS } from '../../../sdk/model/time/durations.ts';
import { createTranslate, type Translate } from '../../labels/translate.ts';

/** Messages from one person with less time than this between them share a time. */
const RUN_MS = 5 * MINUTE_MS;

export type Delivery = 'sending' | 'failed' | 'sent' | 'read';

export interface TimelineEntry
  extends Pick<ChatMessage, 'id' | 'mine' | 'time' | 'message' | 'authorName'> {
  /** Absent until the server has taken it. */
  stored?: ChatMessage;
  /** Present on a day's first message. */
  day?: string;
  /** Present on the last message of a run. */
  clock?: string;
  delivery?: Delivery;
}

/** A conversation as it is shown, oldest first. */
export function timelineOf(
  state: ConversationState,
  now: number,
  t = createTranslate(),
): TimelineEntry[] {
  const { chat, messages = [], outgoing, stalled } = state;
  const lastOwn = messages.findLast(({ mine }) => mine);
  const delivery: Delivery = lastOwn && lastOwn.number <= (chat?.peerRead ?? 0) ? 'read' : 'sent';

  const entries: TimelineEntry[] = [
    ...messages.map((stored) => ({ ...stored, stored, ...(stored === lastOwn && { delivery }) })),
    ...outgoing.map(({ input, time }): TimelineEntry => {
      const message = input.message || t('chat.picture', 'A picture');
      const delivery = stalled ? 'failed' : 'sending';
      return { id: input.messageId, mine: true, time, message, delivery };
    }),
  ];

  return entries.map((entry, index) => {
    const [before, after] = [entries[index - 1], entries[index + 1]];
    const startsDay = !before || dayOf(before.time) !== dayOf(entry.time);
    const isSameWriter = after?.mine === entry.mine && after.authorName === entry.authorName;
    const endsRun = !isSameWriter || after.time - entry.time > RUN_MS;
    return {
      ...entry,
      day: startsDay ? dayLabel(t, entry.time, now) : undefined,
      clock:
        endsRun && entry.stored
          ? formatRelativeTime(entry.time, now, { locale: t.locale })
          : undefined,
    };
  });
}

/** Whole days by the device's calendar, whatever their length. */
function dayOf(time: number): number {
  return Math.floor((time - new Date(time).getTimezoneOffset() * MINUTE_MS) / DAY_MS);
}

function dayLabel(t: Translate, time: number, now: number): string {
  return (
    [t('chat.today', 'Today'), t('chat.yesterday', 'Yesterday')][dayOf(now) - dayOf(time)] ??
    formatDate(time, { locale: t.locale })
  );
}
