import { escapeHtml, htmlAttributes } from './html.ts';

/** HTML that is safe as it stands. A plain string is always text. */
export interface Markup {
  readonly html: string;
}

export type Content = Markup | string | undefined | Content[];

export type Attributes = Record<string, string | number | undefined>;

const WITHOUT_END_TAG = ['br', 'img', 'meta'];

/** It escapes all content and every attribute's value. The names must be our own. */
export function element(tag: string, attributes: Attributes = {}, ...content: Content[]): Markup {
  const given = Object.entries(attributes).filter(
    (attribute): attribute is [string, string | number] => attribute[1] !== undefined,
  );
  const start = given.length > 0 ? `<${tag} ${htmlAttributes(given)}>` : `<${tag}>`;
  return { html: WITHOUT_END_TAG.includes(tag) ? start : `${start}${htmlOf(content)}</${tag}>` };
}

/** For our own markup alone. Nothing that a user has chosen may be part of it. */
export function trusted(html: string): Markup {
  return { html };
}

export function htmlOf(content: Content): string {
  if (Array.isArray(content)) return content.map(htmlOf).join('');
  return typeof content === 'object' ? content.html : escapeHtml(content ?? '');
}
