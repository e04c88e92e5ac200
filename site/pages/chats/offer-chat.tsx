import { CodeXml } from 'lucide';
import { type ReactNode, useState } from 'react';
import { Button } from '../../../widgets/ui/button.tsx';
import { Dialog } from '../../../widgets/ui/dialog.tsx';
import { useTranslate } from '../../../widgets/ui/use-translate.ts';
import { ChatSnippet } from '../../ui/chat-snippet.tsx';

export function OfferChat({ userId }: { userId: string }): ReactNode {
  const t = useTranslate();
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <Button look="quiet" icon={CodeXml} onClick={() => setIsOpen(true)}>
        {t('site.chats.offer', 'Add chat to your site')}
      </Button>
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
