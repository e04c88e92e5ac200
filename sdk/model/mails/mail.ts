import type { BrandKit } from '../kits/brand-kit.ts';

/** Somebody's own words. They are set apart, so that none can pass for the mail's. */
export interface Quote {
  kind: 'quote';
  text: string;
}

/** A code to type somewhere. */
export interface Code {
  kind: 'code';
  code: string;
  /** Stands above it. */
  label: string;
  /** Stands for both in the text part. */
  sentence: string;
}

export interface Link {
  label: string;
  url: string;
}

export interface Button extends Link {
  kind: 'button';
  /** A sentence that leads up to it. In the text part it takes the label's place. */
  lead?: string;
}

/** What the mail is about, shown large. The text part leaves it out, so a paragraph must say it too. */
export interface Showcase {
  kind: 'showcase';
  title: string;
  /** A JPEG or PNG. */
  pictureUrl?: string;
}

/** A string is a paragraph. */
export type Block = string | Quote | Code | Button | Showcase;

/** Where a mail comes from. */
export interface Letterhead {
  /** This server's origin. A job that an earlier release queued may not know it. */
  host: string | undefined;
  /** The owner's, with whole addresses. Without one, the mail has Storylens's own look. */
  kit?: BrandKit;
}

/** A mail in its reader's language, from which both its parts are made. Every string is plain text. */
export interface Mail extends Letterhead {
  /** In whose name it is sent, if there is no kit to say. */
  senderName?: string;
  subject: string;
  /** The text part leaves it out, as it has the subject. */
  heading: string;
  body: Block[];
  smallPrint?: string;
}

/** For what people may get as a text message instead. */
export interface MailOrText extends Mail {
  textMessage: string;
}

/** A mail that people can unsubscribe from. */
export interface NoticeMail extends Mail {
  host: string;
  unsubscribeLabel: string;
}
