import { readFile } from 'node:fs/promises';
import type { OperationName } from '../../sdk/contract/index.ts';
import type { ErrorCode } from '../../sdk/model/errors/error.ts';
import type { NamedSchemas, Schema } from '../../sdk/model/reference/json-schema.ts';
import { packageFile } from '../package-files.ts';

/** A doc comment: its first sentence, and the rest. */
export interface Prose {
  summary: string;
  description: string;
}

export interface Payload {
  schema: Schema;
  sample: unknown;
}

export interface Thrown {
  code: ErrorCode;
  when: string;
}

export interface OperationDescription extends Prose {
  /** The summary of its subject. */
  subject: string;
  input: Payload;
  result: Payload;
  /** The errors that its comment names. */
  throws: Thrown[];
}

export interface EventDescription extends Prose {
  data: Payload;
}

/** What the contract's types and comments say. No program can see those, so the build writes it down. */
export interface ContractDescription {
  version: string;
  subjects: Prose[];
  operations: Record<OperationName, OperationDescription>;
  events: Record<string, EventDescription>;
  error: Payload;
  uploaded: Payload;
  schemas: NamedSchemas;
}

export const DESCRIPTION_FILE = packageFile('dist', 'reference', 'contract.json');

export async function readDescription(): Promise<ContractDescription> {
  return JSON.parse(await readFile(DESCRIPTION_FILE, 'utf8'));
}
