import { cleanTyping } from '../accounts/contact.ts';
import { msg } from '../messages/message.ts';

export const COLOUR_PROBLEM = msg('error.kit.colour', 'Enter a colour such as #0b6b4f.');

/** A colour as a style guide writes it: three or six digits, with or without the sign. */
export function readColour(typed: string): string | undefined {
  const [, digits] = /^#?([\da-f]{3}|[\da-f]{6})$/.exec(cleanTyping(typed).toLowerCase()) ?? [];
  if (!digits) return undefined;
  return `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}`;
}

/** These would turn round the words that follow a name, such as the host's. */
const DIRECTION_OVERRIDES = /[\u202a-\u202e\u2066-\u2069]/g;

/** A name goes into titles and a mail's sender, which have one line. */
export function oneLine(typed: string): string {
  return typed.replace(DIRECTION_OVERRIDES, '').replace(/\s+/g, ' ').trim();
}
