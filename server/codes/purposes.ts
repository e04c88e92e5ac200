import { randomInt } from 'node:crypto';
import {
  type ContactCodeFacts,
  changeCodeMail,
  contactCodeMail,
  signInCodeMail,
} from '../../sdk/model/mails/code-mails.ts';
import type { MailOrText } from '../../sdk/model/mails/mail.ts';
import type { Translate } from '../../sdk/model/messages/translate.ts';

/** A code works only for the purpose that it was sent for. */
export type Purpose = 'sign-in' | 'contact' | 'change';

interface CodeForm {
  generate(): string;
  word(t: Translate, facts: ContactCodeFacts): MailOrText;
}

/** No digits, so that it cannot pass for a sign-in code, and no vowels, so that it spells nothing. */
const LETTERS = 'BCDFGHJKLMNPQRSTVWXZ';

function sixOf(alphabet: string): string {
  return Array.from({ length: 6 }, () => alphabet[randomInt(alphabet.length)]).join('');
}

const sixDigits = (): string => sixOf('0123456789');

export const CODE_FORMS: Record<Purpose, CodeForm> = {
  'sign-in': { generate: sixDigits, word: signInCodeMail },
  contact: { generate: () => sixOf(LETTERS), word: contactCodeMail },
  change: { generate: sixDigits, word: changeCodeMail },
};
