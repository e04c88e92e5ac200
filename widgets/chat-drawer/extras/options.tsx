import { useStore } from '@nanostores/react';
import type { ReactNode } from 'react';
import type { Backend } from '../../../sdk/backend/backend.ts';
import type { Conversation } from '../../../sdk/chats/conversation.ts';
import { Button } from '../../ui/button.tsx';
import { WaysToHear } from '../../ui/ways-to-hear.tsx';
import { Safety } from './safety.tsx';

interface OptionsProps {
  backend: Backend;
  conversation: Conversation;
  scope: 'all' | 'mail';
  onDone(): void;
}

export function Options({ backend, conversation, scope, onDone }: OptionsProps): ReactNode {
  const { chat } = useStore(conversation.$state);
  const isReadElsewhere = chat?.requester && chat.requester !== location.origin;

  return (
    <>
      <h3>When a reply arrives</h3>
      <p className="hint">We tell you only if you miss it, and never pass your address on.</p>
      <WaysToHear backend={backend} askForAddress={scope === 'mail'} />
      {chat && scope === 'all' && <Safety backend={backend} chat={chat} />}
      {isReadElsewhere && (
        <p className="hint">This chat was begun on {chat.requester}, which can read it too.</p>
      )}
      <Button look="quiet" onClick={onDone}>
        Back to the chat
      </Button>
    </>
  );
}
