import { oneLine } from '../kits/typed-kit.ts';
import type { Translate } from '../messages/translate.ts';
import { footerOf, senderOf } from './footer.ts';
import { htmlPart } from './html-part.ts';
import type { Link, Mail } from './mail.ts';
import { textPart } from './text-part.ts';

/** A mail that lacks only its recipient. */
export interface ComposedMail {
  subject: string;
  text: string;
  html: string;
  /** Whose name it carries, in place of the operator's. The address stays the operator's. */
  senderName?: string;
  replyTo?: string;
  /** Where a mail program's own Unsubscribe button posts to. */
  unsubscribeUrl?: string;
}

export function composeMail(t: Translate, mail: Mail, unsubscribe?: Link): ComposedMail {
  const footer = footerOf(t, mail, unsubscribe);
  const subject = oneLine(mail.subject);
  const sender = senderOf(mail);
  return {
    subject,
    text: textPart(t, mail, footer),
    html: htmlPart({ ...mail, subject }, footer, t.locale),
    senderName: sender && oneLine(sender),
    // An out-of-office reply repeats the subject, and would hand the code to the kit's owner.
    replyTo: hasCode(mail) ? undefined : mail.kit?.replyTo,
    unsubscribeUrl: unsubscribe?.url,
  };
}

function hasCode({ body }: Mail): boolean {
  return body.some((block) => typeof block === 'object' && block.kind === 'code');
}
