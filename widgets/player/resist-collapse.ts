import type { WidgetHost } from '../element/widget.ts';

export const NATURAL_SIZE = ':host{container-type:size;contain-intrinsic-size:324px 576px}';

/**
 * Where a page leaves the width to the content, as `width: auto` does, a player would have none. Only
 * then does it get a natural size, because that would also hold a narrower grid cell open.
 */
export function resistCollapse<Events>(host: WidgetHost<Events>, element: HTMLElement): void {
  function check(): void {
    const hasCollapsed = element.getClientRects().length > 0 && element.offsetWidth === 0;
    if (!hasCollapsed) return;
    sizes.disconnect();
    host.addStyles(NATURAL_SIZE);
  }

  // A change of size within an observer is reported to the page as an error.
  const sizes = new ResizeObserver(() => requestAnimationFrame(check));
  sizes.observe(element);
  check();
  host.signal.addEventListener('abort', () => sizes.disconnect());
}
