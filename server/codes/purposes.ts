import { randomInt } from 'node:crypto';
import { CODE_LIFETIME_MS } from '../../sdk/model/accounts/code-limits.ts';
import { type Message, msg, type Value } from '../../sdk/model/messages/message.ts';
import { MINUTE_MS } from '../../sdk/model/time/durations.ts';

/** A code works only for the purpose that it was sent for. */
export type Purpose = 'sign-in' | 'contact' | 'change';

interface CodeWording {
  /** The first line, and an e-mail's subject. */
  headline: Message;
  warning: Message;
}

interface CodeForm {
  generate(): string;
  /** `host` is this server's name, and `site` that of the page that asked. */
  word(code: string, names: { host: string; site: Value }): CodeWording;
}

/** No digits, so that it cannot pass for a sign-in code, and no vowels, so that it spells nothing. */
const LETTERS = 'BCDFGHJKLMNPQRSTVWXZ';
const minutes = CODE_LIFETIME_MS / MINUTE_MS;
const lifetime = msg(
  'mail.code.lifetime',
  {
    plural: 'minutes',
    one: 'It works for {minutes} minute.',
    other: 'It works for {minutes} minutes.',
  },
  { minutes },
);

function sixOf(alphabet: string): string {
  return Array.from({ length: 6 }, () => alphabet[randomInt(alphabet.length)]).join('');
}

const sixDigits = (): string => sixOf('0123456789');

export const CODE_FORMS: Record<Purpose, CodeForm> = {
  'sign-in': {
    generate: sixDigits,
    word: (code, { host }) => ({
      headline: msg('mail.code.signIn.headline', '{code} is your Storylens sign-in code', { code }),
      warning: msg(
        'mail.code.signIn.warning',
        'Type it only on {host}, never on another site. {lifetime}',
        { host, lifetime },
      ),
    }),
  },
  contact: {
    generate: () => sixOf(LETTERS),
    word: (code, { site }) => ({
      headline: msg('mail.code.contact.headline', '{code} confirms your contact for {site}', {
        code: `${code.slice(0, 3)}-${code.slice(3)}`,
        site,
      }),
      warning: msg('mail.code.contact.warning', 'It cannot sign anybody in. {lifetime}', {
        lifetime,
      }),
    }),
  },
  change: {
    generate: sixDigits,
    word: (code, { host }) => ({
      headline: msg(
        'mail.code.change.headline',
        '{code} confirms the new contact of your Storylens account',
        { code },
      ),
      warning: msg(
        'mail.code.change.warning',
        'Type it only in your settings on {host}. {lifetime}',
        { host, lifetime },
      ),
    }),
  },
};
