import './secret-dialog.css';
import type { ReactNode } from 'react';
import { Button } from '../../widgets/ui/button.tsx';
import { CopyField } from '../../widgets/ui/copy-field.tsx';
import { Dialog } from '../../widgets/ui/dialog.tsx';
import { Notice } from '../../widgets/ui/notice.tsx';
import { useTranslate } from '../../widgets/ui/use-translate.ts';

interface SecretDialogProps {
  heading: string;
  label: string;
  hint?: string;
  secret: string;
  onClose(): void;
}

/** Shows a key or secret, the one time that it can be seen. */
export function SecretDialog(props: SecretDialogProps): ReactNode {
  const t = useTranslate();
  const { heading, label, hint, secret, onClose } = props;
  return (
    <Dialog heading={heading} className="secret-dialog" onClose={onClose}>
      <CopyField
        label={label}
        action={t('site.reference.copy', 'Copy')}
        hint={hint}
        text={secret}
        rows={3}
      />
      <Notice tone="warning">
        {t('site.secret.shownOnce', 'It is shown only now. If you lose it, make a new one.')}
      </Notice>
      <div className="choices">
        <Button look="primary" onClick={onClose}>
          {t('ui.done', 'Done')}
        </Button>
      </div>
    </Dialog>
  );
}
