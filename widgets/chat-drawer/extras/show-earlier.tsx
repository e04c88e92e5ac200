import { type ReactNode, type RefObject, useEffect, useRef } from 'react';
import type { Conversation } from '../../../sdk/chats/conversation.ts';
import { useTranslate } from '../../ui/use-translate.ts';
import { TextButton } from '../view/pieces.tsx';

interface ShowEarlierProps {
  conversation: Conversation;
  /** The number of the oldest message on show. */
  oldest: number;
  scroller: RefObject<HTMLDivElement | null>;
}

/** At the top of a long chat. It presses itself when it is nearly in view. */
export function ShowEarlier({ conversation, oldest, scroller }: ShowEarlierProps): ReactNode {
  const t = useTranslate();
  const earlier = useRef<HTMLButtonElement>(null);

  // biome-ignore lint/correctness/useExhaustiveDependencies: after each page it may still be near.
  useEffect(() => {
    if (!earlier.current) return;
    const nearTop = new IntersectionObserver(
      (sightings) => sightings.at(-1)?.isIntersecting && conversation.loadOlder(),
      { root: scroller.current, rootMargin: '200px' },
    );
    nearTop.observe(earlier.current);
    return () => nearTop.disconnect();
  }, [oldest]);

  return (
    <TextButton ref={earlier} onClick={() => conversation.loadOlder()}>
      {t('chat.earlier', 'Show earlier')}
    </TextButton>
  );
}
