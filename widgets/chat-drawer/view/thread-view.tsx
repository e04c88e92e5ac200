import { useStore } from '@nanostores/react';
import { ArrowLeft, Ellipsis } from 'lucide';
import { type ReactNode, useEffect, useLayoutEffect, useRef, useState } from 'react';
import { call } from '../../../sdk/backend/call.ts';
import { unreachable } from '../../../sdk/backend/reply.ts';
import { peerNameOf } from '../../../sdk/model/chats/chat.ts';
import { IconButton } from '../../ui/button.tsx';
import { useAnswer } from '../../ui/use-answer.ts';
import { useTranslate } from '../../ui/use-translate.ts';
import type { Options, OptionsScope } from '../extras/options.tsx';
import type { Thread } from '../panel/thread.ts';
import { Composer } from './composer.tsx';
import { Header } from './header.tsx';
import { MessageLog } from './message-log.tsx';
import type { PanelLink } from './panel-link.ts';
import { Avatar, TextButton } from './pieces.tsx';

export function ThreadView({ panel, thread }: { panel: PanelLink; thread: Thread }): ReactNode {
  const t = useTranslate();
  const { backend, host, life } = panel;
  const { conversation, target } = thread;
  const state = useStore(conversation.$state);
  const { chat, recipient } = state;
  const scroller = useRef<HTMLDivElement>(null);
  const field = useRef<HTMLTextAreaElement>(null);
  const [options, setOptions] = useState<{ View: typeof Options; scope: OptionsScope }>();
  // If this fails, the options have the same offer.
  const notifications = useAnswer(
    async () => chat && call(backend, 'getNotificationSettings', {}),
    Boolean(chat),
  );

  // biome-ignore lint/correctness/useExhaustiveDependencies: each new state may hold more to mark.
  useEffect(() => {
    if (options) return;
    const { ownerDocument: document } = host.root;
    const markIfSeen = (): unknown =>
      document.visibilityState === 'visible' && conversation.markRead();
    markIfSeen();
    document.addEventListener('visibilitychange', markIfSeen);
    return () => document.removeEventListener('visibilitychange', markIfSeen);
  }, [state, options]);

  // Only on coming back from the options: an inline chat must not take the focus from its page.
  const hadOptions = useRef(false);
  useLayoutEffect(() => {
    if (hadOptions.current && !options) field.current?.focus();
    hadOptions.current = Boolean(options);
  }, [options]);

  function showOptions(scope: OptionsScope): void {
    import('../extras/options.tsx').then(
      ({ Options: View }) => setOptions((shown) => shown ?? { View, scope }),
      () => life.report(unreachable()),
    );
  }

  function leaveOptions(): void {
    setOptions(undefined);
    notifications.askAgain();
  }

  return (
    <>
      <Header panel={panel}>
        <span part="back">
          <IconButton
            icon={ArrowLeft}
            label={t('chat.back', 'All chats')}
            onClick={() => panel.select('')}
          />
        </span>
        <h2 id="heading" className="heading">
          <Avatar photoUrl={chat?.peerPhotoUrl ?? recipient?.photoUrl} backend={backend} />
          <span dir="auto">
            {chat ? peerNameOf(t, chat) : (recipient?.name ?? t('chat.title', 'Chat'))}
          </span>
        </h2>
        <slot name="actions" />
        {chat && (
          <IconButton
            icon={Ellipsis}
            label={t('chat.options', 'Options')}
            onClick={() => showOptions('all')}
          />
        )}
      </Header>
      <div className="page" hidden={Boolean(options)}>
        <MessageLog panel={panel} thread={thread} state={state} scroller={scroller} />
        {notifications.value?.mail === 'no-address' && (
          <TextButton onClick={() => showOptions('mail')}>
            {t('chat.byEmail', 'Get replies by email')}
          </TextButton>
        )}
        {!(target.chatId && chat === null) && (
          <Composer
            panel={panel}
            thread={thread}
            field={field}
            onSent={() => scroller.current?.scrollTo({ top: 0 })}
          />
        )}
      </div>
      {options && (
        <options.View panel={panel} chat={chat} scope={options.scope} onDone={leaveOptions} />
      )}
    </>
  );
}
