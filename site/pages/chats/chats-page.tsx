import './chats-page.css';
import { useStore } from '@nanostores/react';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useNavigate, useParams } from 'react-router';
import { ChatDrawer } from 'storylens/react';
import { chatPath } from '../../../sdk/model/chat-paths.ts';
import { isId } from '../../../sdk/model/ids.ts';
import { Notice } from '../../../widgets/ui/notice.tsx';
import { client } from '../../client.ts';
import { Loading } from '../../shell/loading.tsx';
import { SignInLink } from '../../shell/sign-in-link.tsx';
import { useTitle } from '../../ui/use-title.ts';

/** Known to be chats, so that moving to one asks nothing and keeps the focus. */
const chosenHere = new Set<string>();

/** The address names a chat, or a person to write to. */
export function Page(): ReactNode {
  useTitle('Chats');
  const navigate = useNavigate();
  const user = useStore(client.auth.$user);
  const id = (useParams()['*'] ?? '').replace(/\/$/, '').toLowerCase();
  const { data: isPerson, isLoading } = useQuery({
    queryKey: ['is a person', id],
    queryFn: () => client.call('getRecipient', { recipientId: id }).then(Boolean, () => false),
    enabled: isId(id) && !chosenHere.has(id),
  });

  function onSelect(chatId: string): void {
    chosenHere.add(chatId);
    void navigate(chatId ? chatPath(chatId) : '/chats');
  }

  if (isLoading) return <Loading />;
  return (
    <div className="chats-page">
      <h1 className="visually-hidden">Chats</h1>
      {(user === null || user?.isAnonymous) && !isPerson && (
        <Notice tone="info" action={<SignInLink className="button quiet" />}>
          Sign in to see the chats where you left your email.
        </Notice>
      )}
      <ChatDrawer
        inline
        chat={isPerson ? '' : id}
        recipient={isPerson ? id : ''}
        onSelect={({ detail }) => onSelect(detail.chatId)}
      />
    </div>
  );
}
