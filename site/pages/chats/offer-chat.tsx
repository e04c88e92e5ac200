import { CodeXml } from 'lucide';
import { type ReactNode, useState } from 'react';
import { Button, IconButton } from '../../../widgets/ui/button.tsx';
import { Dialog } from '../../../widgets/ui/dialog.tsx';
import { useTranslate } from '../../../widgets/ui/use-translate.ts';
import { ChatSnippet } from '../../ui/chat-snippet.tsx';

export function OfferChat({ userId }: { userId: string }): ReactNode {
  const t = useTranslate();
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <IconButton
        icon={CodeXml}
        label={t('site.chats.offer', 'Add chat to your site')}
        onClick={() => setIsOpen(true)}
      />
      {isOpen && (
        <Dialog
          heading={t('site.chats.offer', 'Add chat to your site')}
          onClose={() => setIsOpen(false)}
        >
          <div className="stack">
            <ChatSnippet userId={userId} />
            <Button onClick={() => setIsOpen(false)}>{t('ui.done', 'Done')}</Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
