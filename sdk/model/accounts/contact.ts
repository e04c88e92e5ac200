import { latinDigits } from '../text/digits.ts';

export type Channel = 'email' | 'phone';

/** An e-mail address in lower case, or a phone number in international form. */
export interface Contact {
  /** Whether it is an email address or a phone number. */
  channel: Channel;
  /**
   * The address in lower case, or the number in international form.
   * @example "ana@example.com"
   */
  address: string;
}

/** Of an address that is in its one spelling. */
export function channelOf(address: string): Channel {
  return address.includes('@') ? 'email' : 'phone';
}

const MAX_EMAIL_LENGTH = 254;
const MAILBOX = /^[\p{L}\p{N}!#$%&'*+/=?^_`{|}~-]+(\.[\p{L}\p{N}!#$%&'*+/=?^_`{|}~-]+)*$/u;
const DOMAIN =
  /^([\p{L}\p{N}]([\p{L}\p{M}\p{N}-]*[\p{L}\p{M}\p{N}])?\.)+\p{L}[\p{L}\p{M}\p{N}-]+$/u;

/** Undoes what keyboards and copying add: full-width forms, and invisible direction marks. */
export function cleanTyping(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .trim();
}

/** Phones curl them as they are typed. */
export function straightApostrophes(text: string): string {
  return text.replace(/[’‘´ʼ]/g, "'");
}

/** One spelling for an address, also when it is pasted as a link or with a name. */
export function normaliseEmail(typed: string): string | undefined {
  const text = cleanTyping(straightApostrophes(typed)).toLowerCase().replaceAll('。', '.');
  const address = (/^[^<>@]*<([^<>]+)>$/.exec(text)?.[1] ?? text).replace(/^mailto:/, '');
  const [mailbox = '', domain = '', ...rest] = address.split('@');

  const isValid =
    address.length <= MAX_EMAIL_LENGTH &&
    rest.length === 0 &&
    MAILBOX.test(mailbox) &&
    DOMAIN.test(domain);
  return isValid ? address : undefined;
}

/** The same for all the aliases that reach one inbox. It is for limits, never for sending. */
export function inboxOf({ channel, address }: Contact): string {
  if (channel === 'phone') return address;
  const [mailbox = '', domain] = address.replace(/\+[^@]*/, '').split('@');
  const isGmail = domain === 'gmail.com' || domain === 'googlemail.com';
  return isGmail ? `${mailbox.replaceAll('.', '')}@gmail.com` : `${mailbox}@${domain}`;
}

/** A code as it was sent, whatever spaces, dashes, case and digits it was typed with. */
export function normaliseCode(typed: string): string {
  return latinDigits(caselessCode(typed));
}

/** Without spaces and dashes, in capitals. Its digits stay in their script. */
export function caselessCode(typed: string): string {
  return bareCode(typed).toUpperCase();
}

/** Without spaces and dashes. Some shops' coupon codes differ only in their capitals. */
export function bareCode(typed: string): string {
  return cleanTyping(typed).replace(/[^\p{L}\p{N}]/gu, '');
}
