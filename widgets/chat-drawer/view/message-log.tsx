import { type ReactNode, type RefObject, useEffect, useState } from 'react';
import type { ConversationState } from '../../../sdk/chats/conversation.ts';
import { peerNameOf } from '../../../sdk/model/chats/chat.ts';
import { onDemand } from '../../ui/on-demand.tsx';
import { useTranslate } from '../../ui/use-translate.ts';
import type { Thread } from '../panel/thread.ts';
import { timelineOf } from '../panel/timeline.ts';
import { Message } from './message.tsx';
import type { PanelLink } from './panel-link.ts';
import { EmptyState, Loading } from './pieces.tsx';

/** Long enough for a screen reader to have seen the history arrive, and passed over it. */
const QUIET_MS = 300;

const ShowEarlier = onDemand(async () => (await import('../extras/show-earlier.tsx')).ShowEarlier);

interface MessageLogProps {
  panel: PanelLink;
  thread: Thread;
  state: ConversationState;
  scroller: RefObject<HTMLDivElement | null>;
}

/** It is laid out from the end, so it stays there, and older messages move nothing. */
export function MessageLog({ panel, thread, state, scroller }: MessageLogProps): ReactNode {
  const t = useTranslate();
  const { conversation, target } = thread;
  const { chat, recipient, messages, error } = state;
  const entries = timelineOf(state, Date.now(), t);
  const oldest = messages && (messages[0]?.number ?? 1);

  const [passedOver, setPassedOver] = useState<number>();
  useEffect(() => {
    const timer = setTimeout(() => setPassedOver(oldest), QUIET_MS);
    return () => clearTimeout(timer);
  }, [oldest]);

  const emptyState = target.chatId ? (
    <EmptyState
      heading={t('chat.missing', 'This chat is not here')}
      text={t('chat.missingHint', 'It may be in another account.')}
    />
  ) : (
    <EmptyState
      heading={t('chat.new', 'Say hello')}
      text={t('chat.newHint', 'The answer will appear here.')}
    />
  );

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
    <div className="body thread" tabIndex={0} ref={scroller}>
      <div
        className="log"
        role="log"
        aria-label={t('chat.log', 'Conversation')}
        aria-live={passedOver === oldest ? 'polite' : 'off'}
      >
        {entries.map((entry) => (
          <Message
            key={entry.id}
            panel={panel}
            entry={entry}
            peerName={chat ? peerNameOf(t, chat) : ''}
            onRetry={() => conversation.retry()}
          />
        ))}
      </div>
      {oldest !== undefined && oldest > 1 && (
        <ShowEarlier conversation={conversation} oldest={oldest} scroller={scroller} />
      )}
      {oldest === 1 && recipient?.greeting && (
        <div className="log greeting">
          <div className="message" part="message">
            <p dir="auto">{recipient.greeting}</p>
          </div>
        </div>
      )}
      {entries.length === 0 && messages && emptyState}
      {entries.length === 0 && !messages && !error && <Loading />}
    </div>
  );
}
