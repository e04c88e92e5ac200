import { fileURLToPath } from 'node:url';
import { signedInClient } from '../../support/accounts.ts';

/** A data folder as that format's release wrote it, with a record of what it then answered. */
export function fixtureFile(format: number) {
  return fileURLToPath(new URL(`format-${format}.zip`, import.meta.url));
}

/** Each question is who asks, an operation and its input. The answers name no host, and no age of a video. */
export async function ask(host: string, questions) {
  const clients = {};
  const answers = [];
  for (const [email, name, input] of questions) {
    clients[email] ??= await signedInClient(host, email);
    answers.push(await clients[email].call(name, input));
  }
  return JSON.parse(JSON.stringify(answers).replace(/http:\/\/localhost:\d+|\?d=transcoding/g, ''));
}
