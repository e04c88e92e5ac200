import { CodeXml } from 'lucide';
import { type ReactNode, useState } from 'react';
import { Button } from '../../../widgets/ui/button.tsx';
import { ChatSnippet } from '../../ui/chat-snippet.tsx';
import { Modal } from '../../ui/modal.tsx';

export function OfferChat({ userId }: { userId: string }): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <Button look="quiet" icon={CodeXml} onClick={() => setIsOpen(true)}>
        Add chat to your site
      </Button>
      {isOpen && (
        <Modal heading="Add chat to your site" onClose={() => setIsOpen(false)}>
          {(close) => (
            <div className="stack">
              <ChatSnippet userId={userId} />
              <Button onClick={() => close()}>Done</Button>
            </div>
          )}
        </Modal>
      )}
    </>
  );
}
