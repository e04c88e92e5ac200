import type { MouseEvent, ReactNode } from 'react';
import { isSecondTap } from './is-second-tap.ts';

function onPress(event: MouseEvent<HTMLFormElement>): void {
  if (!(event.target as Element).closest('[type=submit]')) return;
  // A sandbox without `allow-forms` fires no `submit`, and a frame cannot tell whether it is in one.
  // The Enter key clicks the button too.
  if (isSecondTap(event) || window.top !== window) event.preventDefault();
  if (isSecondTap(event) || window.top === window) return;
  event.currentTarget.dispatchEvent(new SubmitEvent('submit', { bubbles: true, cancelable: true }));
}

/** The browser's own bubbles are off: a problem is a plain sentence beside its field. */
export function Form({ onSubmit, children }: { onSubmit(): void; children: ReactNode }): ReactNode {
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the click is its submit button's, which takes keys.
    <form
      className="form"
      noValidate
      onClick={onPress}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      {children}
    </form>
  );
}
