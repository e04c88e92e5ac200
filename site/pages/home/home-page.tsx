import './home-page.css';
import { useStore } from '@nanostores/react';
import type { ReactNode } from 'react';
import { Notice } from '../../../widgets/ui/notice.tsx';
import { $reminders, $unreadChats } from '../../alerts.ts';
import { Loading } from '../../shell/loading.tsx';
import { useTitle } from '../../ui/use-title.ts';
import { MyGifts } from '../gifts/my-gifts.tsx';
import { Reminders } from './reminders.tsx';
import { UnreadChats } from './unread-chats.tsx';

export function Page(): ReactNode {
  useTitle('Home');
  const { items: chats, error } = useStore($unreadChats);
  const { items: reminders } = useStore($reminders);

  return (
    <div className="home stack">
      <h1>Home</h1>
      {error && <Notice tone="problem">{error.message} This page will catch up by itself.</Notice>}
      {chats && reminders ? (
        <>
          <UnreadChats chats={chats} />
          <Reminders reminders={reminders} />
          <MyGifts />
        </>
      ) : (
        !error && <Loading />
      )}
    </div>
  );
}
