import {
  type Content,
  element,
  htmlOf,
  type Markup,
  trusted,
} from '../../sdk/model/text/markup.ts';
import type { Message } from '../ports/messenger.ts';
import { OUTBOX_STYLES } from './outbox-styles.ts';

export interface Kept extends Pick<Message, 'to' | 'text' | 'html' | 'senderName' | 'replyTo'> {
  id: number;
  /** Empty for a text message. */
  subject: string;
  time: number;
}

/** What the page's address says: which message is open, and which of its parts. */
export interface OutboxView {
  id?: string;
  part?: string;
}

/** A mail's frame inherits it, and so may have inline styles and pictures. Nothing runs a script. */
export const PAGE_POLICY =
  "default-src 'none'; style-src 'unsafe-inline'; img-src http: https:; base-uri 'none'; form-action 'none'; frame-ancestors 'self'";

/** A mail's links open in a tab of their own, and it can do nothing else. */
const SANDBOX = 'allow-popups allow-popups-to-escape-sandbox';

/** A mail program in small: the list, and one message, which is the newest unless another is named. */
export function outboxPage(newestFirst: Kept[], { id, part }: OutboxView): string {
  const open = newestFirst.find((message) => `${message.id}` === id) ?? newestFirst[0];
  const head = element(
    'head',
    {},
    element('meta', { charset: 'utf-8' }),
    element('meta', { name: 'viewport', content: 'width=device-width, initial-scale=1' }),
    element('title', {}, 'Outbox · Storylens'),
    element('style', {}, trusted(OUTBOX_STYLES)),
  );
  const header = element(
    'header',
    {},
    element('h1', {}, 'Outbox'),
    element('p', {}, 'The demo sends no mail or text messages. They land here, newest first.'),
    element('a', { class: 'button', href: '?' }, 'Look again'),
  );
  const main = open
    ? element('main', {}, reading(open, part === 'text'), list(newestFirst, open))
    : element('main', { class: 'empty' }, element('p', {}, 'Nothing has been sent yet.'));
  const body = element('body', {}, header, main);
  return `<!doctype html>${htmlOf(element('html', { lang: 'en' }, head, body))}`;
}

function list(messages: Kept[], open: Kept): Markup {
  const items = messages.map((message) =>
    element(
      'a',
      { href: `?id=${message.id}`, 'aria-current': message === open ? 'true' : undefined },
      element('strong', { dir: 'auto' }, senderOf(message)),
      element('time', {}, clockOf(message)),
      element('span', { dir: 'auto' }, message.subject || message.text),
      element('small', {}, `To ${message.to}`),
    ),
  );
  return element('nav', { 'aria-label': 'Messages' }, items);
}

function reading(message: Kept, asText: boolean): Markup {
  const { subject, to, replyTo, text, html } = message;
  const facts = [
    subject && fact('From', senderOf(message)),
    fact('To', to),
    replyTo && fact('Reply to', replyTo),
    fact('At', clockOf(message)),
  ];
  const content =
    html && !asText
      ? element('iframe', { title: 'The mail', sandbox: SANDBOX, srcdoc: html })
      : element('pre', { dir: 'auto', tabindex: 0 }, text.trim());

  return element(
    'article',
    {},
    element(
      'div',
      { class: 'about' },
      element('h2', { dir: 'auto' }, subject || 'Text message'),
      element('dl', {}, facts),
      html && partSwitch(message, asText),
    ),
    content,
  );
}

function fact(name: string, value: string): Content {
  return element('div', {}, element('dt', {}, name), element('dd', { dir: 'auto' }, value));
}

function partSwitch({ id }: Kept, asText: boolean): Markup {
  const choice = (label: string, href: string, isShown: boolean): Markup =>
    element('a', { href, 'aria-current': isShown ? 'true' : undefined }, label);
  return element(
    'nav',
    { class: 'switch', 'aria-label': 'Part' },
    choice('HTML', `?id=${id}`, !asText),
    choice('Text', `?id=${id}&part=text`, asText),
  );
}

function senderOf({ subject, senderName = 'Storylens' }: Kept): string {
  return subject ? senderName : 'Text message';
}

function clockOf({ time }: Kept): string {
  return new Date(time).toLocaleTimeString('en-US');
}
