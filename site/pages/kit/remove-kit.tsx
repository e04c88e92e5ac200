import { Trash2 } from 'lucide';
import { type ReactNode, useState } from 'react';
import { Button } from '../../../widgets/ui/button.tsx';
import { ConfirmDialog } from '../../../widgets/ui/confirm-dialog.tsx';
import { useTranslate } from '../../../widgets/ui/use-translate.ts';
import { client } from '../../client.ts';

export function RemoveKit({ onRemoved }: { onRemoved(): void }): ReactNode {
  const t = useTranslate();
  const [isAsking, setIsAsking] = useState(false);
  return (
    <div>
      <Button look="quiet" icon={Trash2} onClick={() => setIsAsking(true)}>
        {t('site.kit.remove', 'Remove the kit')}
      </Button>
      {isAsking && (
        <ConfirmDialog
          heading={t('site.kit.confirmRemove', 'Remove your brand kit?')}
          action={t('site.remove', 'Remove')}
          onConfirm={() => client.kits.delete().then(onRemoved)}
          onClose={() => setIsAsking(false)}
        >
          {t(
            'site.kit.removeEffect',
            'Your pages and widgets go back to the default look. If a chat snippet on your site has your colour, paste a new one.',
          )}
        </ConfirmDialog>
      )}
    </div>
  );
}
