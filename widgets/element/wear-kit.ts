import type { KitLook } from '../../sdk/model/kits/brand-kit.ts';
import type { WidgetHost } from './widget.ts';

type Wearer = Pick<WidgetHost<unknown>, 'root' | 'addStyles'>;

/** What the page's widgets have been told of each owner's style. Empty for one who has no kit. */
export const knownStyles = new Map<string, string>();

/** It fires `change` for that, so that a chat's launcher can follow without asking the server. */
export const styleNews = new EventTarget();

const worn = new WeakMap<ShadowRoot, CSSStyleSheet | undefined>();

/** In place of the last one. It sets only what the tokens fall back on, so the page still wins. */
export function wearStyle({ root, addStyles }: Wearer, style = ''): void {
  root.adoptedStyleSheets = root.adoptedStyleSheets.filter((sheet) => sheet !== worn.get(root));
  addStyles(`:host{${style}}`);
  worn.set(root, root.adoptedStyleSheets.at(-1));
}

export function tellOfKit(ownerId: string, kit?: KitLook): void {
  knownStyles.set(ownerId, kit?.style ?? '');
  // MooTools has an `Event` of its own.
  styleNews.dispatchEvent(new CustomEvent('change'));
}

/** For a widget whose reply has come, with a kit or without. */
export function wearKit(host: Wearer, kit?: KitLook): void {
  wearStyle(host, kit?.style);
  if (kit) tellOfKit(kit.ownerId, kit);
}
