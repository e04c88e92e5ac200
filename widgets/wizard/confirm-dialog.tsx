import type { ReactNode } from 'react';
import { Button } from '../ui/button.tsx';
import { Notice } from '../ui/notice.tsx';
import { useAction } from '../ui/use-action.ts';
import { useTranslate } from '../ui/use-translate.ts';
import { Dialog } from './dialog.tsx';

interface ConfirmDialogProps {
  heading: string;
  /** What will come of it. */
  children: string;
  /** The label of the button that does it. */
  action: string;
  onConfirm(): Promise<unknown>;
  onClose(): void;
}

/** Asks first, and stays until it is done, so that a failure is seen. */
export function ConfirmDialog(props: ConfirmDialogProps): ReactNode {
  const t = useTranslate();
  const { heading, children, action, onConfirm, onClose } = props;
  const { busy, problem, run } = useAction();
  return (
    <Dialog heading={heading} onClose={onClose}>
      <p>{children}</p>
      {problem && <Notice tone="problem">{t(problem)}</Notice>}
      <div className="choices">
        <Button look="quiet" onClick={onClose}>
          {t('Cancel')}
        </Button>
        <Button look="danger" aria-busy={busy} onClick={() => run(() => onConfirm().then(onClose))}>
          {action}
        </Button>
      </div>
    </Dialog>
  );
}
