import { useMutation } from '@tanstack/react-query';
import { Check, Info, RotateCcw } from 'lucide';
import { type ReactNode, useState } from 'react';
import { useNavigate } from 'react-router';
import type { Chat } from 'storylens';
import { ChatDrawer } from 'storylens/react';
import { Button, IconButton } from '../../../../widgets/ui/button.tsx';
import { Dialog } from '../../../../widgets/ui/dialog.tsx';
import { isSecondTap } from '../../../../widgets/ui/is-second-tap.ts';
import { useTranslate } from '../../../../widgets/ui/use-translate.ts';
import { client } from '../../../client.ts';
import { FailureToast, Toast } from '../../../ui/toast.tsx';
import { VisitorDetails } from './visitor-details.tsx';

/** The chat element, with what an inbox adds. A narrow screen has the details in a dialog. */
export function ChatPane({ chatId, chat }: { chatId: string; chat?: Chat }): ReactNode {
  const t = useTranslate();
  const navigate = useNavigate();
  const [showsDetails, setShowsDetails] = useState(false);
  const details = t('site.chats.details', 'Details');
  const marking = useMutation({
    async mutationFn({ id, done, messageCount }: Chat) {
      const isDone = await client.chats.setDone(id, !done, messageCount);
      return { wasOvertaken: !done && !isDone };
    },
  });

  return (
    <div className="inbox-chat">
      <ChatDrawer
        client={client}
        locale={t.locale}
        inline
        chat={chatId}
        onSelect={() => navigate('/chats')}
      >
        {chat && (
          <div slot="actions" className="inbox-actions">
            <Button
              icon={chat.done ? RotateCcw : Check}
              aria-busy={marking.isPending}
              onClick={(event) => marking.isPending || isSecondTap(event) || marking.mutate(chat)}
            >
              <span>
                {chat.done
                  ? t('site.chats.reopen', 'Reopen')
                  : t('site.chats.markDone', 'Mark as done')}
              </span>
            </Button>
            <IconButton icon={Info} label={details} onClick={() => setShowsDetails(true)} />
          </div>
        )}
      </ChatDrawer>
      <aside aria-label={details}>{chat && <VisitorDetails chat={chat} />}</aside>
      {chat && showsDetails && (
        <Dialog heading={details} startsOnClose onClose={() => setShowsDetails(false)}>
          <VisitorDetails chat={chat} />
        </Dialog>
      )}
      {marking.data?.wasOvertaken && (
        <Toast tone="info" onClose={marking.reset}>
          {t('site.chats.overtaken', 'A new message has just arrived, so the chat stays open.')}
        </Toast>
      )}
      <FailureToast of={marking} />
    </div>
  );
}
