import { createHmac } from 'node:crypto';
import { DAY_MS, HOUR_MS } from '../../sdk/model/time/durations.ts';
import type { DocumentReader, DocumentStore } from '../ports/documents.ts';
import { findInstallationSecret, hashSecret, installationSecret, matchesHash } from '../secrets.ts';

// A sandboxed frame's calls have no origin to hold against an owner's list of sites. The browser has
// held the frame itself against it, so the frame's page carries a pass, which no other page can read.

const SECRET = 'frames';
const LIFE_MS = DAY_MS;

export async function issueFramePass(documents: DocumentStore, ownerId: string): Promise<string> {
  const secret = await installationSecret(documents, SECRET);
  // The same for an hour, so that a cache can share a story among the frames that show it.
  const expiry = Math.floor(Date.now() / HOUR_MS) * HOUR_MS + LIFE_MS;
  return passFor(secret, ownerId, expiry);
}

export async function isFramePass(
  reader: DocumentReader,
  ownerId: string,
  given: string,
): Promise<boolean> {
  const expiry = Number.parseInt(given, 10);
  const secret = expiry > Date.now() && (await findInstallationSecret(reader, SECRET));
  return secret ? matchesHash(given, hashSecret(passFor(secret, ownerId, expiry))) : false;
}

function passFor(secret: string, ownerId: string, expiry: number): string {
  const signature = createHmac('sha256', secret).update(`${ownerId} ${expiry}`).digest('base64url');
  return `${expiry}.${signature}`;
}
