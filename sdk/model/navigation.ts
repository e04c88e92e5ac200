export type NavigationState = 'idle' | 'loading' | 'submitting';

export type LinkTarget = { open: 'inside'; path: string } | { open: 'new-window'; url: string };

/** The product's own addresses open inside the app, and all others in a new window. */
export function linkTarget(href: string, productOrigin: string): LinkTarget {
  const url = new URL(href, productOrigin);
  if (url.origin !== productOrigin) return { open: 'new-window', url: url.href };
  return { open: 'inside', path: url.pathname + url.search + url.hash };
}
