import { type ReactNode, useEffect, useId, useRef } from 'react';

interface ModalProps<Answer> {
  heading: string;
  className?: string;
  /** `close` has the browser give the focus back, which unmounting alone would not. */
  children(close: (answer?: Answer) => void): ReactNode;
  /** Escape closes it with no answer. */
  onClose(answer?: Answer): void;
}

/** A dialog that is open for as long as it is rendered. */
export function Modal<Answer = never>({
  heading,
  className,
  children,
  onClose,
}: ModalProps<Answer>): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const given = useRef<Answer>(undefined);
  const headingId = useId();
  useEffect(() => dialog.current?.showModal(), []);

  function close(answer?: Answer): void {
    given.current = answer;
    dialog.current?.close();
  }

  return (
    <dialog
      ref={dialog}
      className={className}
      aria-labelledby={headingId}
      onClose={() => onClose(given.current)}
    >
      <h2 id={headingId} dir="auto">
        {heading}
      </h2>
      {children(close)}
    </dialog>
  );
}
