const TAP_SLOP_PIXELS = 10;

/**
 * Libraries such as FastClick swallow a tap, and send a click of their own to where they saw it,
 * which is the element and not the control inside it. So the page hears that a tap was cancelled.
 * It gets a swipe whole, so a carousel around the widget still moves.
 */
export function keepTaps(root: ShadowRoot, signal: AbortSignal): void {
  let start: Touch | undefined;

  function noteStart(event: Event): void {
    start = (event as TouchEvent).changedTouches[0];
  }

  function cancelTap(event: Event): void {
    const end = (event as TouchEvent).changedTouches[0];
    if (!start || !end) return;
    const distance = Math.hypot(end.clientX - start.clientX, end.clientY - start.clientY);
    if (distance > TAP_SLOP_PIXELS) return;
    event.stopPropagation();
    root.host.dispatchEvent(new TouchEvent('touchcancel', event));
  }

  root.addEventListener('touchstart', noteStart, { capture: true, passive: true, signal });
  root.addEventListener('touchend', cancelTap, { passive: true, signal });
}
