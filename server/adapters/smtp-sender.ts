import nodemailer from 'nodemailer';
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

  return async ({ to, subject, text }) => {
    // As an object, so that the address is not parsed as a list.
    await transport.sendMail({ from, to: { name: '', address: to }, subject, text });
  };
}
