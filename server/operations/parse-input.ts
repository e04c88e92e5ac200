import type { z } from 'zod';
import { invalidField } from '../../sdk/model/error.ts';

/** Checks what came from outside. A refusal names the first field at fault. */
export function parseInput<Output>(schema: z.ZodType<Output>, data: unknown): Output {
  const parsed = schema.safeParse(withoutNulls(data ?? {}), { error: plainIssue });
  if (parsed.success) return parsed.data;

  const [issue] = parsed.error.issues;
  const unknownKeys = issue?.code === 'unrecognized_keys' ? issue.keys.slice(0, 1) : [];
  const field = [...(issue?.path ?? []), ...unknownKeys].join('.').slice(0, 100) || 'data';
  throw invalidField(field, issue?.message ?? 'Is not valid.');
}

/** Firebase's own client sends `null` for a field that was left undefined. */
function withoutNulls(data: unknown): unknown {
  if (typeof data !== 'object' || data === null || Array.isArray(data)) return data;
  return Object.fromEntries(Object.entries(data).filter(([, value]) => value !== null));
}

function plainIssue(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code === 'unrecognized_keys') return 'Is not a known field.';
  if (issue.code !== 'invalid_type') return undefined;
  return issue.input === undefined ? 'Is required.' : `Must be of type ${issue.expected}.`;
}
