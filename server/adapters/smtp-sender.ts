import nodemailer, { type Transporter } from 'nodemailer';
import addressparser from 'nodemailer/lib/addressparser/index.js';
import type { Sender } from '../ports/messenger.ts';
import { smtpFailure } from './smtp-failure.ts';

/** Somebody is waiting for the answer, so a silent server is given up before their call is. */
const PATIENCE_MS = 6000;

/** A slow server delivers a mail that was given up on, so each retry would bring another copy. */
const JOB_PATIENCE_MS = 45_000;

/** An out-of-office reply would go to a kit's reply-to address, and tell its owner the reader's. */
const NO_AUTOMATIC_REPLIES = {
  'Auto-Submitted': 'auto-generated',
  'X-Auto-Response-Suppress': 'OOF, AutoReply',
};

export interface SmtpSettings {
  url: string;
  from: string;
}

function openTransport(url: string, socketTimeout = PATIENCE_MS): Transporter {
  return nodemailer.createTransport({
    url,
    connectionTimeout: PATIENCE_MS,
    greetingTimeout: PATIENCE_MS,
    socketTimeout,
  });
}

export function senderAddress(from: string): string {
  return addressparser(from, { flatten: true })[0]?.address ?? from;
}

/** Connects and signs in, and sends nothing. */
export async function verifySmtp({ url }: SmtpSettings): Promise<void> {
  await openTransport(url).verify();
}

/** Nodemailer passes on what looks like an encoded word, and a reader would decode it to anything. */
function asHeaderText(text: string): string {
  return text.replaceAll('=?', '= ?');
}

export function createSmtpSender({ url, from }: SmtpSettings): Sender {
  const [hasty, patient] = [openTransport(url), openTransport(url, JOB_PATIENCE_MS)];
  const address = senderAddress(from);

  return async ({ to, subject = '', text, html, senderName, replyTo, unsubscribeUrl }, options) => {
    const transport = options?.isAwaited ? hasty : patient;
    // As objects, so that neither a name nor an address is parsed as a list.
    const sending = transport.sendMail({
      from: senderName ? { name: asHeaderText(senderName), address } : from,
      to: { name: '', address: to },
      replyTo: replyTo && { name: '', address: replyTo },
      subject: asHeaderText(subject),
      text,
      html,
      list: unsubscribeUrl ? { unsubscribe: unsubscribeUrl } : undefined,
      headers: {
        ...NO_AUTOMATIC_REPLIES,
        ...(unsubscribeUrl && { 'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click' }),
      },
    });
    await sending.catch((error) => {
      throw smtpFailure(error);
    });
  };
}
