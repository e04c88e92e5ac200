// A page's listeners see every event in a widget as one on its element. They cannot tell that it is
// meant for a field or a list in there, so they would take it for a shortcut, a swipe or a scroll.

export const KEYS = ['keydown', 'keyup', 'keypress'];
export const PRESSES = ['pointerdown', 'mousedown', 'touchstart'];

const FIELDS = 'input, textarea, select';
const PRESSED_BY_KEY = 'a, button, summary';
const SCROLLING_KEYS = /^( |Arrow(Up|Down)|Page(Up|Down)|Home|End)$/;

type UseTest = (element: Element, event: Event) => boolean;

/** Keeps from the page the keys, presses and scrolling that something in the widget has a use for. */
export function keepInputInside(root: ShadowRoot, signal: AbortSignal): void {
  function keep(names: string[], isUsedBy: UseTest, at: EventTarget = root, capture = false): void {
    function stopIfUsed(event: Event): void {
      const path = event.composedPath();
      const inside = path.slice(0, path.indexOf(root) + 1).filter(isElement);
      if (inside.some((element) => isUsedBy(element, event))) event.stopPropagation();
    }
    for (const name of names)
      at.addEventListener(name, stopIfUsed, { capture, passive: true, signal });
  }

  keep(KEYS, (element, event) => usesKey(element, event as KeyboardEvent));
  keep(PRESSES, (element) => element.matches(FIELDS) || isDragged(element));
  keep(['touchmove'], (element) => scrolls(element) || isDragged(element));
  // Nothing in a widget listens to the wheel, so it can be stopped before a page captures it.
  keep(['wheel'], scrolls, root.ownerDocument.defaultView ?? root, true);
}

function isElement(target: EventTarget): target is Element {
  return 'localName' in target;
}

function usesKey(element: Element, { key, defaultPrevented }: KeyboardEvent): boolean {
  // The page's own dialog may need these.
  if (key === 'Escape' || key === 'Tab') return false;
  if (defaultPrevented || element.matches(FIELDS)) return true;
  if (element.matches(PRESSED_BY_KEY)) return key === ' ' || key === 'Enter';
  return SCROLLING_KEYS.test(key) && scrolls(element);
}

function scrolls(element: Element): boolean {
  const overflows = element.scrollHeight > element.clientHeight;
  return overflows && /auto|scroll/.test(getComputedStyle(element).overflowY);
}

function isDragged(element: Element): boolean {
  return getComputedStyle(element).touchAction === 'none';
}
