import { type ReactNode, useLayoutEffect, useRef } from 'react';
import type { Chat } from '../../../sdk/model/chats/chat.ts';
import { Button } from '../../ui/button.tsx';
import controls from '../../ui/controls.css?inline';
import { GuestAddress } from '../../ui/guest-address.tsx';
import { useTranslate } from '../../ui/use-translate.ts';
import { WaysToHear } from '../../ui/ways-to-hear.tsx';
import type { PanelLink } from '../view/panel-link.ts';
import styles from './options.css?inline';
import { Safety } from './safety.tsx';

export type OptionsScope = 'all' | 'mail';

interface OptionsProps {
  panel: PanelLink;
  chat: Chat | null | undefined;
  scope: OptionsScope;
  onDone(): void;
}

/** It stands in for the messages until the person goes back to them. */
export function Options({
  panel: { host, backend },
  chat,
  scope,
  onDone,
}: OptionsProps): ReactNode {
  const t = useTranslate();
  const sheet = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    host.addStyles(controls + styles);
    sheet.current?.focus();
  }, [host]);
  const personal = backend.personal ?? backend;
  const isReadElsewhere = chat?.requester && chat.requester !== location.origin;

  return (
    <div className="body options" tabIndex={-1} ref={sheet}>
      <h3>{t('chat.options.heading', 'When a reply arrives')}</h3>
      <p className="hint">
        {t(
          'chat.options.promise',
          'We tell you only if you miss it, and never pass your address on.',
        )}
      </p>
      <GuestAddress backend={personal} onLeft={onDone} />
      <WaysToHear backend={personal} ownerId={chat?.peerId} askForAddress={scope === 'mail'} />
      {chat && scope === 'all' && <Safety backend={backend} chat={chat} />}
      {isReadElsewhere && (
        <p className="hint">
          {t(
            'chat.options.readElsewhere',
            'This chat was begun on {site}, which can read it too.',
            {
              site: `${chat.requester}`,
            },
          )}
        </p>
      )}
      <Button look="quiet" onClick={onDone}>
        {t('chat.options.back', 'Back to the chat')}
      </Button>
    </div>
  );
}
