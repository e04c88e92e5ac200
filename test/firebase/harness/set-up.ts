import { enableFirebase } from '../../../sdk/firebase/index.ts';
import { onFirebase } from '../../support/backend.ts';

if (!onFirebase) throw new Error('These tests need the emulators: npm run test:firebase');

/** The Auth emulator's tokens are not signed, and so can be dated anew. */
function redated(token: string) {
  const [header, payload] = token.split('.');
  const claims = JSON.parse(Buffer.from(payload, 'base64url').toString());
  const iat = Math.max(claims.iat, Math.floor(Date.now() / 1000));
  const moved = { ...claims, iat, exp: iat + claims.exp - claims.iat };
  return `${header}.${Buffer.from(JSON.stringify(moved)).toString('base64url')}.`;
}

// Tests move this process's clock, and the emulator's stays. Its tokens would be born expired.
const realFetch = fetch;
globalThis.fetch = async (address, request) => {
  const response = await realFetch(address, request);
  if (!response.ok || !`${address}`.includes('googleapis.com/v1/')) return response;

  const answer = await response.json();
  for (const field of ['idToken', 'id_token', 'access_token'])
    answer[field] &&= redated(answer[field]);
  return Response.json(answer);
};

enableFirebase();
