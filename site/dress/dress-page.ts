import type { PageKit } from 'storylens';
import { DEFAULT_DESIGN } from '../../sdk/model/kits/brand-kit.ts';
import { type FontId, fontSheetPath } from '../../sdk/model/kits/fonts.ts';
import { KIT_STYLE_ID } from '../../sdk/model/kits/owners-pages.ts';
import logo from '../logo.svg';

const sheet = new CSSStyleSheet();

/** The colours of the browser's own bars, for light and for dark. */
const bars = [...document.querySelectorAll<HTMLMetaElement>('meta[name="theme-color"]')].map(
  (meta) => ({
    meta,
    own: meta.content,
    property: meta.media.includes('dark') ? '--_kit-dark-background' : '--_kit-background',
  }),
);

/** It stays declared, which costs nothing while no text uses it. */
export function loadFont(font: FontId): void {
  const href = fontSheetPath(font);
  if (font === DEFAULT_DESIGN.font || document.querySelector(`link[href="${href}"]`)) return;
  document.head.append(Object.assign(document.createElement('link'), { rel: 'stylesheet', href }));
}

/** Gives the document a kit's look, or its own again. The widgets on it inherit that. */
export function dressPage(kit: PageKit | undefined): void {
  sheet.replaceSync(kit ? `:root{${kit.style}}` : '');
  document.adoptedStyleSheets = [sheet];
  document.getElementById(KIT_STYLE_ID)?.remove();
  if (kit) loadFont(kit.font);

  const root = kit && getComputedStyle(document.documentElement);
  for (const { meta, own, property } of bars)
    meta.content = root?.getPropertyValue(property) ?? own;

  const icon = document.querySelector('link[rel="icon"]');
  icon?.removeAttribute('type');
  icon?.setAttribute('href', kit?.logo?.iconUrl ?? logo);
}
