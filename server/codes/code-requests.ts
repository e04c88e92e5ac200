import { createHmac } from 'node:crypto';
import type { Contact } from '../../sdk/model/contact.ts';
import type { Collection } from '../../sdk/model/document.ts';
import type { Expiring } from '../jobs/expiry.ts';
import type { DocumentStore } from '../ports/documents.ts';
import { installationSecret } from '../secrets.ts';
import type { Purpose } from './purposes.ts';

/** What a code is sent for. It works for exactly this, and nothing else. */
export interface CodeSubject {
  purpose: Purpose;
  contact: Contact;
  /** The session that asked, where the purpose has one. */
  sessionId?: string;
}

/** Holds neither the code nor the address. */
export interface CodeRequest extends Expiring {
  subjectDigest: string;
  codeDigest: string;
}

export const CODE_REQUESTS: Collection<CodeRequest> = { path: 'codeRequests' };

export type Digester = (...parts: string[]) => string;

/** Keyed, because trying a million codes against a plain hash takes no time. */
export async function digesterFor(
  documents: DocumentStore,
  subject: CodeSubject,
): Promise<Digester> {
  const key = await installationSecret(documents, 'codes');
  const { purpose, contact, sessionId } = subject;
  return (...parts) =>
    createHmac('sha256', key)
      .update(JSON.stringify([purpose, contact.address, sessionId, ...parts]))
      .digest('hex');
}
