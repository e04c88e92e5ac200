import type { ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import type { WidgetHost } from '../element/widget.ts';
import { BASE_STYLES } from './base-styles.ts';
import controls from './controls.css?inline';

/** Gives a function that draws in the element's shadow root, until the element leaves the page. */
export function mountView<Events>(
  host: WidgetHost<Events>,
  css: string,
): (view: ReactNode) => void {
  host.addStyles(BASE_STYLES + controls + css);
  host.root.replaceChildren();
  const root = createRoot(host.root);
  host.signal.addEventListener('abort', () => root.unmount());
  return (view) => root.render(view);
}
