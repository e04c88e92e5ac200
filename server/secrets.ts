import { hash, randomBytes, timingSafeEqual } from 'node:crypto';
import type { Collection } from '../sdk/model/documents/document.ts';
import type { DocumentReader, DocumentStore } from './ports/documents.ts';

const SECRETS: Collection<{ id: string; value: string }> = { path: 'secrets' };

/** 256 random bits, safe in an address. */
export function generateSecret(): string {
  return randomBytes(32).toString('base64url');
}

/** What is stored of a secret. A fast hash is enough, since nobody can guess 256 bits. */
export function hashSecret(secret: string): string {
  return hash('sha256', secret);
}

/** A document id that follows from a text, so that the document is found without a query. */
export function idFor(text: string): string {
  return hashSecret(text).slice(0, 32);
}

export function matchesHash(secret: string, stored: string): boolean {
  return timingSafeEqual(Buffer.from(hashSecret(secret)), Buffer.from(stored));
}

export async function findInstallationSecret(
  reader: DocumentReader,
  name: string,
): Promise<string | undefined> {
  return (await reader.get(SECRETS, name))?.value;
}

/** Made on first use and kept with the data, so that there is no default to forget to change. */
export async function installationSecret(documents: DocumentStore, name: string): Promise<string> {
  return (await findInstallationSecret(documents, name)) ?? makeSecret(documents, name);
}

function makeSecret(documents: DocumentStore, name: string): Promise<string> {
  return documents.transact(async (transaction) => {
    const stored = await findInstallationSecret(transaction, name);
    if (stored) return stored;

    const value = generateSecret();
    transaction.set(SECRETS, { id: name, value });
    return value;
  });
}
