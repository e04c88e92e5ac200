import { type ErrorCode, StorylensError } from '../model/errors/error.ts';
import type { WireDetails } from '../model/errors/error-status.ts';
import { unnamed } from '../model/messages/message.ts';
import { unreachable } from './reply.ts';

/** The JSON of a good reply. One with an `error` field, whatever its status, is thrown. */
export function readReply<Body>(status: number, text: string): Body {
  const body = parseJson(text);
  const error = body?.error ?? body?.result?.error;
  // A result that reports a failed job has a `state`. It is an answer, not an error.
  if (error && !body?.result?.state) throw toError(error);

  // Neither ours nor good: a proxy or a captive portal has answered.
  if (!body || status >= 300) throw unreachable();
  return body as Body;
}

type WireError = string | { status?: string; message?: string; details?: WireDetails };

interface WireBody {
  error?: WireError;
  result?: { error?: WireError; state?: string };
}

function parseJson(text: string): WireBody | undefined {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function toError(error: WireError): StorylensError {
  if (typeof error === 'string') return new StorylensError('unknown', error);
  const code = `${error.status ?? 'unknown'}`.toLowerCase().replaceAll('_', '-') as ErrorCode;
  const { reason, ...details } = error.details ?? {};
  const message = error.message ?? code;
  // An older server sends no reason, and starts its message with the field at fault.
  const told = reason ?? unnamed(message.replace(`${details.field}: `, ''));
  return new StorylensError(code, message, details, told);
}
