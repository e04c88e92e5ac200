import { gzipSync } from 'node:zlib';
import type { Page, Request } from '@playwright/test';

/** Each of Firebase's services registers itself with a name like this. */
const FIREBASE_CODE = /@firebase\/|fire-(core|auth|fst|rc)/;

/** Records what a page asks for from now on. */
export function trafficOf(page: Page) {
  const requests: Request[] = [];
  page.on('request', (request) => requests.push(request));

  /** The scripts asked for so far, min+gzip. Firebase is told by content, whatever its file's name. */
  async function weigh() {
    const bytes = { own: 0, firebase: 0 };
    for (const script of requests.filter((request) => request.resourceType() === 'script')) {
      const body = await (await script.response()).body();
      bytes[FIREBASE_CODE.test(`${body}`) ? 'firebase' : 'own'] += gzipSync(body).length;
    }
    return bytes;
  }

  return {
    weigh,
    origins: () => new Set(requests.map((request) => new URL(request.url()).origin)),
  };
}
