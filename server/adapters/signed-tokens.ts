import { errors, jwtVerify, SignJWT } from 'jose';
import type { DocumentStore } from '../ports/documents.ts';
import type { Tokens } from '../ports/tokens.ts';
import { installationSecret } from '../secrets.ts';

const ALGORITHM = 'HS256';
const LIFETIME = '15m';

export async function createSignedTokens(documents: DocumentStore): Promise<Tokens> {
  const key = await crypto.subtle.importKey(
    'raw',
    Buffer.from(await installationSecret(documents, 'tokens')),
    { name: 'HMAC', hash: 'SHA-256' },
    false,
    ['sign', 'verify'],
  );

  return {
    issue: async ({ id }) => ({
      idToken: await new SignJWT()
        .setProtectedHeader({ alg: ALGORITHM })
        .setSubject(id)
        .setIssuedAt()
        .setExpirationTime(LIFETIME)
        .sign(key),
    }),

    async verify(token) {
      try {
        const { payload } = await jwtVerify(token, key, { algorithms: [ALGORITHM] });
        return payload.sub;
      } catch (error) {
        if (error instanceof errors.JOSEError) return undefined;
        throw error;
      }
    },
  };
}
