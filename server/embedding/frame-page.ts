import { createHash } from 'node:crypto';
import { escapeHtml } from '../../sdk/model/html.ts';

const STYLE = `
  html { color-scheme: light dark; }
  body { display: grid; place-items: center; min-height: 100vh; margin: 0; }
  storylens-player { width: min(100vw, 56.25vh); }
  storylens-prize-card { width: 100%; max-width: none; min-height: 100vh; }
  body > * { --storylens-radius: 0; }
  p { margin: 24px; font: 15px / 1.5 system-ui, sans-serif; text-align: center; }`;

/**
 * A frame has the host's origin, and so its storage. Given storage of its own, it is a guest even
 * where somebody is signed in, so the page around it cannot trick them into acting as their account.
 * Its address then tells the server, as the referrer of each call, which site it is in.
 */
const SCRIPT = `{
  const site = document.referrer && new URL(document.referrer).origin;
  const prefix = 'frame:' + site + ':';
  let shared;
  try { shared = localStorage; } catch {}
  Object.defineProperty(window, 'localStorage', { value: {
    getItem: (key) => shared.getItem(prefix + key),
    setItem: (key, value) => shared.setItem(prefix + key, value),
    removeItem: (key) => shared.removeItem(prefix + key),
  } });

  const address = new URL(location);
  address.searchParams.set('site', site);
  history.replaceState(null, '', address);
}`;

const sourceOf = (text: string): string =>
  `'sha256-${createHash('sha256').update(text).digest('base64')}'`;

/** What the frame's content security policy must allow of the page itself. */
export const INLINE_SOURCES = { style: sourceOf(STYLE), script: sourceOf(SCRIPT) };

export function framePage(title: string, body: string): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="robots" content="noindex">
<title>${escapeHtml(title)}</title>
<style>${STYLE}</style>
<script>${SCRIPT}</script>
<script async src="/embed.js"></script>
<body>${body}</body>
</html>
`;
}
