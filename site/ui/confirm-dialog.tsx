import type { ReactNode } from 'react';
import { Button } from '../../widgets/ui/button.tsx';
import { Modal } from './modal.tsx';

interface ConfirmDialogProps {
  heading: string;
  children: ReactNode;
  /** The label of the button that does it. */
  action: string;
  onClose(confirmed: boolean): void;
}

/** Asks before something that cannot be undone. */
export function ConfirmDialog({
  heading,
  children,
  action,
  onClose,
}: ConfirmDialogProps): ReactNode {
  return (
    <Modal<boolean> heading={heading} onClose={(confirmed = false) => onClose(confirmed)}>
      {(close) => (
        <>
          <p className="question">{children}</p>
          <div className="actions">
            <Button onClick={() => close(false)}>Cancel</Button>
            <Button look="danger" onClick={() => close(true)}>
              {action}
            </Button>
          </div>
        </>
      )}
    </Modal>
  );
}
