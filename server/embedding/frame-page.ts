import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import type { PageKit } from '../../sdk/model/kits/brand-kit.ts';
import { escapeHtml, htmlAttributes } from '../../sdk/model/text/html.ts';
import { fontTags, rootRule } from '../kits/kit-tags.ts';
import { htmlStartTag } from '../messages/page-language.ts';
import { packageFile } from '../package-files.ts';

/** A `fitted` frame is as high as its content, because the page around it asks how high that is. */
const STYLE = `
  html { color-scheme: light dark; }
  body { display: grid; place-items: center; align-content: center; min-height: 100vh; margin: 0; }
  storylens-player, storylens-prize-card::part(card) { border-radius: 0; }
  storylens-player { width: min(100vw, 56.25vh); }
  storylens-player img { display: block; width: 100%; height: auto; }
  storylens-player video { position: absolute; }
  storylens-prize-card { width: 100%; max-width: none; min-height: 100vh; }
  .fitted body { min-height: 0; }
  .fitted storylens-player { width: 100%; max-width: 562px; aspect-ratio: 9 / 16; }
  .fitted storylens-prize-card { min-height: 480px; }
  p { margin: 12px 24px; font: 15px / 1.5 system-ui, sans-serif; text-align: center; overflow-wrap: anywhere; }
  .button { display: block; padding: 12px 20px; border-radius: 12px; background: #6d28d9; color: #fff; font-weight: 600; text-decoration: none; }`;

export interface PageContent {
  /** The language of its words, unless that is American English. */
  locale: string | undefined;
  title: string;
  body: string;
}

export interface FramePage extends PageContent {
  /** The path that leads on to another site. */
  exit?: string;
  pass?: string;
  kit?: PageKit;
}

export interface Rendered {
  html: string;
  /** What its content security policy must allow, beyond the site's. */
  policy: string[];
}

/** How a content security policy names an inline style or script. */
export function sourceOf(text: string): string {
  return `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
}

/** The script from `widgets/frame` is written into it, which saves the first frame a request. */
export async function framePage(
  host: string,
  { exit = '', pass = '', kit, ...content }: FramePage,
): Promise<Rendered> {
  const script = await readFile(packageFile('dist', 'frame', 'frame.js'), 'utf8');
  const data = htmlAttributes([
    ['data-host', host],
    ['data-exit', exit],
    ['data-pass', pass],
  ]);
  const scripts = `<script ${data}>${script}</script>\n<script async src="/embed.js"></script>`;
  const style = kit ? STYLE + rootRule(kit) : STYLE;
  // In a sandbox, `'self'` names nobody.
  const own = `'self' ${host}`;
  return {
    html: pageHtml(content, style, [scripts, ...(kit ? fontTags(kit.font) : [])].join('\n')),
    policy: [
      `style-src ${own} ${sourceOf(style)}`,
      `font-src ${own}`,
      `script-src ${own} ${sourceOf(script)}`,
    ],
  };
}

/** It is never dressed: anybody can make up a link to it. */
export function plainPage(content: PageContent): Rendered {
  return { html: pageHtml(content, STYLE), policy: [`style-src ${sourceOf(STYLE)}`] };
}

function pageHtml({ locale, title, body }: PageContent, style: string, head = ''): string {
  return `<!doctype html>
${htmlStartTag({ locale })}
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="robots" content="noindex">
<title>${escapeHtml(title)}</title>
<style>${style}</style>
${head}
<body>${body}</body>
</html>
`;
}
