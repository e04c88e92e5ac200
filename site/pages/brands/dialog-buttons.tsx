import type { ReactNode } from 'react';
import { Button } from '../../../widgets/ui/button.tsx';
import { useTranslate } from '../../../widgets/ui/use-translate.ts';

interface DialogButtonsProps {
  action: string;
  busy: boolean;
  onCancel(): void;
  /** Another way out, which comes first. */
  children?: ReactNode;
}

/** The end of a form in a dialog. */
export function DialogButtons({ action, busy, onCancel, children }: DialogButtonsProps): ReactNode {
  const t = useTranslate();
  return (
    <div className="choices">
      {children}
      <Button look="quiet" onClick={onCancel}>
        {t('ui.cancel', 'Cancel')}
      </Button>
      <Button look="primary" type="submit" aria-busy={busy}>
        {action}
      </Button>
    </div>
  );
}
