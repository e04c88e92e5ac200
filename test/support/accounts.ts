import { setTimeout as delay } from 'node:timers/promises';
import { createClient } from '../../sdk/index.ts';
import { generateId } from '../../sdk/model/documents/ids.ts';
import { changeClaims } from '../../server/accounts/claims.ts';

export const newEmail = () => `${generateId()}@example.com`;

export async function messagesTo(host: string, address: string) {
  const outbox = await (await fetch(`${host}/dev/outbox?to=${encodeURIComponent(address)}`)).json();
  // The released servers that make stored data for the tests answer with every message.
  return outbox.filter(({ to }) => to === address);
}

/** Waits for a message that says this. Jobs send them, so their order says nothing. */
export async function messageTo(host: string, address: string, words: RegExp) {
  for (;;) {
    const messages = await messagesTo(host, address);
    const found = messages.findLast(({ subject, text }) => words.test(`${subject}\n${text}`));
    if (found) return found;
    await delay(50);
  }
}

/** Every message with a code starts with it. */
const CODE = /^(\d{6}|[A-Z]{3}-[A-Z]{3})(?= )/;

/** The newest code for an address. A job may have sent other news since, such as of a win. */
export async function codeSentTo(host: string, address: string) {
  return (await messagesTo(host, address)).flatMap(({ text }) => CODE.exec(text)?.[0] ?? []).at(-1);
}

/** A client that is signed in to an account, on a server that has an outbox. */
export async function signedInClient(host: string, email = newEmail()) {
  const client = createClient({ host });
  const { requestId } = await client.call('sendEmailCode', { email });
  const code = await codeSentTo(host, email);
  const { token } = await client.call('verifyEmailCode', { email, requestId, code });
  await client.auth.signInWithToken(token);
  return client;
}

/** Shortcuts through the real operations of a demo server. */
export function accountsOn(server) {
  async function requestCode(email: string) {
    const { result } = await server.call('sendEmailCode', { email });
    return { email, ...result, code: await codeSentTo(server.url, email) };
  }

  async function tokenFor(email = newEmail()) {
    return (await server.call('verifyEmailCode', await requestCode(email))).result.token;
  }

  async function signIn(email = newEmail()) {
    return { email, ...(await server.call('signIn', { token: await tokenFor(email) })).result };
  }

  async function grantToken(account, requester: string, permissions: string[]) {
    const as = { token: account.idToken };
    for (const permissionId of permissions)
      await server.call('setPermissions', { requester, permissionId, granted: true }, as);
    return (await server.call('createGrantToken', { requester }, as)).result.token;
  }

  async function partnerSession(account, requester: string, permissions: string[]) {
    const token = await grantToken(account, requester, permissions);
    return (await server.call('signIn', { token }, { headers: { origin: requester } })).result;
  }

  /** A signed-in client, with the claims that only the command line or a review gives. */
  async function newClient(claims = {}, email = newEmail()) {
    const client = server.newClient();
    await client.auth.signInWithToken(await tokenFor(email));
    const userId = await client.auth.ensureUser();
    await changeClaims(server.running.services.documents, userId, () => claims);
    return { ...client, userId };
  }

  return { newClient, requestCode, tokenFor, signIn, grantToken, partnerSession };
}
