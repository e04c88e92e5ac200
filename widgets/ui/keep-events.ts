const EVENTS = ['keydown', 'keyup', 'keypress', 'focusin', 'pointerdown', 'mousedown'];

/** Typing must not trigger a page's shortcuts, nor a press look like one outside its own modal. */
export function keepEventsInside(overlay: HTMLElement): void {
  for (const name of EVENTS) overlay.addEventListener(name, (event) => event.stopPropagation());
}
