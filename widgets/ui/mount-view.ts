import type { ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import type { WidgetHost } from '../element/widget.ts';
import { BASE_STYLES } from './base-styles.ts';
import controls from './controls.css?inline';

/** A page's own shortcuts cannot see that a field inside a shadow root has the focus. */
function keepTypingInside(event: Event): void {
  const { key, target } = event as KeyboardEvent;
  const isField = (target as Element).matches('input, textarea, select');
  if (isField && key !== 'Escape' && key !== 'Tab') event.stopPropagation();
}

/** Gives a function that draws in the element's shadow root, until the element leaves the page. */
export function mountView<Events>(
  host: WidgetHost<Events>,
  css: string,
): (view: ReactNode) => void {
  host.addStyles(BASE_STYLES + controls + css);
  host.root.replaceChildren();
  for (const name of ['keydown', 'keyup', 'keypress']) {
    host.root.addEventListener(name, keepTypingInside, { signal: host.signal });
  }
  const root = createRoot(host.root);
  host.signal.addEventListener('abort', () => root.unmount());
  return (view) => root.render(view);
}
