import { createHmac, createSecretKey, timingSafeEqual } from 'node:crypto';
import { MINUTE_MS, SECOND_MS } from '../../sdk/model/durations.ts';
import type { DocumentStore } from '../ports/documents.ts';
import type { Tokens } from '../ports/tokens.ts';
import { installationSecret } from '../secrets.ts';

const LIFETIME_S = (15 * MINUTE_MS) / SECOND_MS;
const HEADER = encode({ alg: 'HS256' });

/** A JSON Web Token's subject, and when it was issued and expires, in seconds. */
interface Claims {
  sub: string;
  iat: number;
  exp: number;
}

/**
 * JSON Web Tokens of one kind. Nothing in a token is read before its signature has matched, so it
 * cannot choose an algorithm. Web Crypto would take every request through the thread pool.
 */
export async function createSignedTokens(documents: DocumentStore): Promise<Tokens> {
  const key = createSecretKey(await installationSecret(documents, 'tokens'), 'utf8');

  function signed(payload: string): string {
    const content = `${HEADER}.${payload}`;
    return `${content}.${createHmac('sha256', key).update(content).digest('base64url')}`;
  }

  return {
    async issue({ id }) {
      const now = Math.floor(Date.now() / SECOND_MS);
      const claims: Claims = { sub: id, iat: now, exp: now + LIFETIME_S };
      return { idToken: signed(encode(claims)) };
    },

    async verify(token) {
      const [, payload = ''] = token.split('.');
      if (!isSameSecret(token, signed(payload))) return undefined;

      const { sub, exp }: Claims = JSON.parse(Buffer.from(payload, 'base64url').toString());
      return Date.now() < exp * SECOND_MS ? sub : undefined;
    },
  };
}

function encode(part: object): string {
  return Buffer.from(JSON.stringify(part)).toString('base64url');
}

function isSameSecret(given: string, expected: string): boolean {
  const [one, other] = [Buffer.from(given), Buffer.from(expected)];
  return one.length === other.length && timingSafeEqual(one, other);
}
