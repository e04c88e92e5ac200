import { KEYS, PRESSES } from './keep-events.ts';

const OVERLAY_EVENTS = [...KEYS, ...PRESSES, 'wheel', 'touchmove', 'focusin', 'click'];
const VETOES = ['preventDefault', 'stopPropagation', 'stopImmediatePropagation'];

/**
 * All that happens on an overlay is its own. A page's modal must not take a press there for one
 * outside itself, and close. A focus trap or a scroll lock hears an event first, on its way down, and
 * would cancel it. So until it has reached the widget, it cannot be cancelled or stopped.
 */
export function keepAllInside(overlay: HTMLElement, signal: AbortSignal): void {
  const onTheWayDown = { capture: true, passive: true, signal };

  function protect(event: Event): void {
    if (!event.composedPath().includes(overlay)) return;
    for (const veto of VETOES) Reflect.set(event, veto, () => undefined);
    // An event's target, as the page sees it, is the widget's element.
    event.target?.addEventListener(event.type, release, { ...onTheWayDown, once: true });
  }

  function release(event: Event): void {
    for (const veto of VETOES) Reflect.deleteProperty(event, veto);
  }

  for (const name of OVERLAY_EVENTS) {
    overlay.ownerDocument.defaultView?.addEventListener(name, protect, onTheWayDown);
    overlay.addEventListener(name, (event) => event.stopPropagation(), { passive: true, signal });
  }
}
