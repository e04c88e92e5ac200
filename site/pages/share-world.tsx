import { Share2 } from 'lucide';
import { type ReactNode, useState } from 'react';
import { worldPath } from '../../sdk/model/stories/world.ts';
import { Button } from '../../widgets/ui/button.tsx';
import { Dialog } from '../../widgets/ui/dialog.tsx';
import { useTranslate } from '../../widgets/ui/use-translate.ts';
import { client } from '../client.ts';
import { queryOf } from '../queries.ts';
import { LinkToShare } from '../ui/link-to-share.tsx';

/** For a creator, on their own page. */
export function ShareWorld({ worldId }: { worldId: string }): ReactNode {
  const t = useTranslate();
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <Button icon={Share2} onClick={() => setIsOpen(true)}>
        {t('site.creatorPage.share', 'Share')}
      </Button>
      {isOpen && (
        <Dialog
          className="share-world"
          heading={t('site.creatorPage.shareHeading', 'Share your page')}
          onClose={() => setIsOpen(false)}
        >
          <LinkToShare
            query={queryOf(client.worlds.shortLink)}
            longLink={client.backend.host + worldPath(worldId)}
            fileName="page-qr-code.svg"
            change={client.worlds.shortLink}
          />
        </Dialog>
      )}
    </>
  );
}
