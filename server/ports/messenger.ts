import type { Channel } from '../../sdk/model/accounts/contact.ts';
import type { ComposedMail } from '../../sdk/model/mails/compose-mail.ts';

/** A mail, or a text message, which has only its text. */
export interface Message extends Partial<ComposedMail> {
  to: string;
  text: string;
}

export interface SendOptions {
  /** Somebody's call is open until it has been sent. */
  isAwaited?: boolean;
}

/**
 * Resolves once the message has been handed on. Otherwise it rejects, with a `RefusalError` if it
 * never will be. No error names the recipient, so any may be logged.
 */
export type Sender = (message: Message, options?: SendOptions) => Promise<void>;

/** A channel that is not configured has no sender, and is not offered. */
export type Messenger = Partial<Record<Channel, Sender>>;
