import { type ReactNode, useEffect, useId, useRef } from 'react';

interface ConfirmDialogProps {
  heading: string;
  children: ReactNode;
  /** The label of the button that does it. */
  action: string;
  onClose(confirmed: boolean): void;
}

/** Asks before something that cannot be undone. It is open for as long as it is rendered. */
export function ConfirmDialog({
  heading,
  children,
  action,
  onClose,
}: ConfirmDialogProps): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const headingId = useId();
  useEffect(() => dialog.current?.showModal(), []);

  return (
    <dialog
      ref={dialog}
      aria-labelledby={headingId}
      onClose={(event) => onClose(event.currentTarget.returnValue === 'yes')}
    >
      <form method="dialog">
        <h2 id={headingId}>{heading}</h2>
        <p className="question">{children}</p>
        <div className="actions">
          <button type="submit" className="button">
            Cancel
          </button>
          <button type="submit" className="button danger" value="yes">
            {action}
          </button>
        </div>
      </form>
    </dialog>
  );
}
