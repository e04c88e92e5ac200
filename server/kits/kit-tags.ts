import { DEFAULT_DESIGN, type PageKit } from '../../sdk/model/kits/brand-kit.ts';
import { type FontId, fontFolder, fontSheetPath } from '../../sdk/model/kits/fonts.ts';
import { KIT_META, KIT_STYLE_ID } from '../../sdk/model/kits/owners-pages.ts';
import { escapeHtml } from '../../sdk/model/text/html.ts';
import { latinName, WEIGHTS } from './font-files.ts';

const ICONS = /<link rel="icon"[^>]*>\s*<link rel="apple-touch-icon"[^>]*>/;

/** It dresses a page, and through the tokens every widget on it, before any script has run. */
export function rootRule({ style }: PageKit): string {
  return `:root{${style}}`;
}

/** Asked for at once, so that the words do not change their font after they are drawn. */
export function fontTags(font: FontId): string[] {
  if (font === DEFAULT_DESIGN.font) return [];
  const files = WEIGHTS.map(
    (weight) => `${fontFolder(font)}/files/${latinName(font, weight)}.woff2`,
  );
  return [
    `<link rel="stylesheet" href="${fontSheetPath(font)}" />`,
    ...files.map((file) => `<link rel="preload" href="${file}" as="font" crossorigin />`),
  ];
}

/** The site's page, with all that its first drawing needs of a kit. Its policy must allow `rootRule`. */
export function withKitTags(page: string, kit: PageKit): string {
  const tags = [
    `<meta name="${KIT_META}" content="${escapeHtml(JSON.stringify(kit))}" />`,
    `<style id="${KIT_STYLE_ID}">${rootRule(kit)}</style>`,
    ...fontTags(kit.font),
  ];
  const icon = kit.logo && escapeHtml(kit.logo.iconUrl);
  const icons = `<link rel="icon" href="${icon}" /><link rel="apple-touch-icon" href="${icon}" />`;
  // Functions, because a `$` in a replacement string has a meaning.
  return page
    .replace(ICONS, (own) => (icon ? icons : own))
    .replace('</head>', (end) => `${tags.join('\n    ')}\n  ${end}`);
}
