import { decodeJwt, jwtVerify, SignJWT, UnsecuredJWT } from 'jose';
import { afterAll, afterEach, expect, test, vi } from 'vitest';
import { installationSecret } from '../secrets.ts';
import { createSignedTokens } from './signed-tokens.ts';
import { openSqliteDocuments } from './sqlite/sqlite-documents.ts';

const documents = openSqliteDocuments(':memory:', []);
const tokens = await createSignedTokens(documents);
const key = Buffer.from(await installationSecret(documents, 'tokens'));
const { idToken } = await tokens.issue({ id: 'mine' });
const claims = decodeJwt(idToken);

afterEach(() => vi.useRealTimers());
afterAll(documents.close);

const sign = (alg: string, secret: Buffer) =>
  new SignJWT(claims).setProtectedHeader({ alg }).sign(secret);

test('a token is a standard one, and names its session for fifteen minutes', async () => {
  expect((await jwtVerify(idToken, key)).payload.sub).toBe('mine');
  expect(await tokens.verify(await sign('HS256', key))).toBe('mine');

  vi.setSystemTime((claims.iat + 15 * 60) * 1000 - 1);
  expect(await tokens.verify(idToken)).toBe('mine');
  vi.setSystemTime((claims.iat + 15 * 60) * 1000 + 1);
  expect(await tokens.verify(idToken)).toBeUndefined();
});

test('no other token is taken', async () => {
  const [header, payload, signature] = idToken.split('.');
  const [, otherPayload] = (await tokens.issue({ id: 'hers' })).idToken.split('.');
  for (const token of [
    '',
    '..',
    `${header}.${payload}`,
    `${header}.${otherPayload}.${signature}`,
    `${idToken}.`,
    `${idToken.slice(0, -1)}é`,
    new UnsecuredJWT(claims).encode(),
    await sign('HS512', key),
    await sign('HS256', Buffer.from('another key')),
  ]) {
    expect(await tokens.verify(token), token).toBeUndefined();
  }
});
