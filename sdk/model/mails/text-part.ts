import type { Translate } from '../messages/translate.ts';
import { type Footer, senderOf } from './footer.ts';
import type { Block, Link, Mail } from './mail.ts';

/** Programs read it too: a code comes first, a link has its own line, and unsubscribing comes last. */
export function textPart(t: Translate, mail: Mail, { origin, links, unsubscribe }: Footer): string {
  const paragraphs = [
    ...mail.body.map((block) => textOf(t, block)),
    mail.smallPrint,
    senderOf(mail) && origin,
    ...links.map((link) => linkText(t, link)),
    unsubscribe && linkText(t, unsubscribe),
  ];
  return `${paragraphs.filter(Boolean).join('\n\n')}\n`;
}

function textOf(t: Translate, block: Block): string | undefined {
  if (typeof block === 'string') return block;
  switch (block.kind) {
    case 'quote':
      return block.text.replace(/^/gm, '> ');
    case 'code':
      return block.sentence;
    case 'button':
      return block.lead ? `${block.lead}\n${block.url}` : linkText(t, block);
    case 'showcase':
      return undefined;
  }
}

function linkText(t: Translate, { label, url }: Link): string {
  return t('mail.link', '{label}:\n{link}', { label, link: url });
}
