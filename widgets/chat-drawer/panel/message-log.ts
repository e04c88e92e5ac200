import { MessageCircle } from 'lucide';
import type { Conversation, ConversationState } from '../../../sdk/chats/conversation.ts';
import { create } from '../../ui/dom.ts';
import { KeyedList } from './keyed-list.ts';
import { rowsOf } from './message-row.ts';
import { createEmptyState, type ScreenContext, textButton } from './screen.ts';
import { timelineOf } from './timeline.ts';

/** Long enough for a screen reader to have seen the history arrive, and passed over it. */
const QUIET_MS = 300;

export interface MessageLog {
  node: HTMLElement;
  show(state: ConversationState): void;
}

export function createMessageLog(
  context: ScreenContext,
  conversation: Conversation,
  isOneChat: boolean,
): MessageLog {
  const { t, signal } = context;
  const log = create('div', { class: 'log', role: 'log', 'aria-label': t('Conversation') });
  const rows = new KeyedList(log);
  const earlier = textButton(t('Show earlier'), () => conversation.loadOlder());
  const loading = create('div', { class: 'empty' }, t('Loading...'));
  const empty = isOneChat
    ? createEmptyState(
        MessageCircle,
        t('This chat is not here'),
        t('It may be in another account.'),
      )
    : createEmptyState(MessageCircle, t('Say hello'), t('The answer will appear here.'));
  // It is laid out from the end, so it stays there, and older messages move nothing.
  const node = create('div', { class: 'body thread', tabindex: 0 }, log, earlier, loading, empty);

  const nearTop = new IntersectionObserver(
    (entries) => entries.at(-1)?.isIntersecting && conversation.loadOlder(),
    { root: node, rootMargin: '200px' },
  );
  signal.addEventListener('abort', () => nearTop.disconnect());
  let oldest: number | undefined;

  function passOverHistory(): void {
    log.setAttribute('aria-live', 'off');
    setTimeout(() => log.setAttribute('aria-live', 'polite'), QUIET_MS);
    nearTop.disconnect();
    nearTop.observe(earlier);
  }

  function show(state: ConversationState): void {
    const { chat, messages, error } = state;
    const first = messages && (messages[0]?.number ?? 1);
    if (first !== oldest) passOverHistory();
    oldest = first;

    const entries = timelineOf(state, Date.now(), t);
    const retry = (): void => conversation.retry();
    rows.show(entries.flatMap((entry) => rowsOf(context, entry, chat?.peerName ?? '', retry)));
    earlier.hidden = (first ?? 1) === 1;
    loading.hidden = Boolean(messages ?? error) || entries.length > 0;
    empty.hidden = !messages || entries.length > 0;
  }

  return { node, show };
}
