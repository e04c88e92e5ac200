const KEYS = ['keydown', 'keyup', 'keypress'];
const PRESSES = ['focusin', 'pointerdown', 'mousedown', 'touchstart', 'click'];

function stopAt(element: HTMLElement, names: string[]): void {
  for (const name of names) {
    element.addEventListener(name, (event) => event.stopPropagation(), { passive: true });
  }
}

/** Typing must not trigger a page's shortcuts. */
export function keepKeysInside(element: HTMLElement): void {
  stopAt(element, KEYS);
}

/** A page's own modal must not take a press on an overlay for one outside itself, and close. */
export function keepPressesInside(overlay: HTMLElement): void {
  stopAt(overlay, PRESSES);
}
