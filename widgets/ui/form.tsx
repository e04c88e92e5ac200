import type { MouseEvent, ReactNode } from 'react';

/**
 * A sandbox without `allow-forms` fires no `submit`, and a frame cannot tell whether it is in one.
 * The Enter key clicks the button too.
 */
function submitInFrame(event: MouseEvent<HTMLFormElement>): void {
  if (window.top === window || !(event.target as Element).closest('[type=submit]')) return;
  event.preventDefault();
  event.currentTarget.dispatchEvent(new SubmitEvent('submit', { bubbles: true, cancelable: true }));
}

/** The browser's own bubbles are off: a problem is a plain sentence beside its field. */
export function Form({ onSubmit, children }: { onSubmit(): void; children: ReactNode }): ReactNode {
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the click is its submit button's, which takes keys.
    <form
      className="form"
      noValidate
      onClick={submitInFrame}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      {children}
    </form>
  );
}
