import { type Attributes, type Content, element, type Markup, trusted } from '../text/markup.ts';

// Outlook on Windows draws a mail with Word, which lays out only tables and pads only their cells.

export const FULL_WIDTH = { width: '100%' };

export function table(attributes: Attributes, ...rows: Content[]): Markup {
  const forLayout = { role: 'presentation', cellpadding: 0, cellspacing: 0, border: 0 };
  return element('table', { ...forLayout, ...attributes }, rows);
}

/** A row with one cell. */
export function row(cell: Attributes, ...content: Content[]): Markup {
  return element('tr', {}, element('td', cell, content));
}

/** Every other program takes it for a comment. */
export function onlyInWord(html: string): Markup {
  return trusted(`<!--[if mso]>${html}<![endif]-->`);
}
