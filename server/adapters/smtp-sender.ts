import nodemailer from 'nodemailer';
import addressparser from 'nodemailer/lib/addressparser/index.js';
import type { Sender } from '../ports/messenger.ts';

/** Somebody is waiting for the answer, so a silent server is given up before their call is. */
const PATIENCE_MS = 6000;

export interface SmtpSettings {
  url: string;
  from: string;
}

export function createSmtpSender({ url, from }: SmtpSettings): Sender {
  const transport = nodemailer.createTransport({
    url,
    connectionTimeout: PATIENCE_MS,
    greetingTimeout: PATIENCE_MS,
    socketTimeout: PATIENCE_MS,
  });

  const address = addressparser(from, { flatten: true })[0]?.address ?? from;

  return async ({ to, subject, text, senderName, unsubscribeUrl }) => {
    // As objects, so that neither a name nor an address is parsed as a list.
    await transport.sendMail({
      from: senderName ? { name: senderName, address } : from,
      to: { name: '', address: to },
      subject,
      text,
      ...(unsubscribeUrl && {
        list: { unsubscribe: unsubscribeUrl },
        headers: { 'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click' },
      }),
    });
  };
}
