import styles from './right-to-left.css?inline';

export function isRightToLeft(element: Element): boolean {
  return getComputedStyle(element).direction === 'rtl';
}

/** Mirrors a shadow root while its element reads right to left. Chrome 111 cannot select that. */
export function followDirection(root: ShadowRoot, signal: AbortSignal): void {
  const element = root.host;
  const sheet = new (element.ownerDocument.defaultView ?? window).CSSStyleSheet();
  // First, so that a widget's own rules win.
  root.adoptedStyleSheets = [sheet, ...root.adoptedStyleSheets];

  const follow = (): void => sheet.replaceSync(isRightToLeft(element) ? styles : '');
  const changes = new MutationObserver(follow);
  for (const tree of [element.ownerDocument, element.getRootNode()]) {
    changes.observe(tree, { subtree: true, attributeFilter: ['dir'] });
  }
  follow();

  signal.addEventListener('abort', () => {
    changes.disconnect();
    root.adoptedStyleSheets = root.adoptedStyleSheets.filter((other) => other !== sheet);
  });
}
