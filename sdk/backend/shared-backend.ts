import type { Backend } from './backend.ts';
import { createHttpBackend } from './http-backend.ts';

const backends = new Map<string, Backend>();

/** The back end that all of a page's widgets share when they are given no client. */
export function sharedBackend(host: string): Backend {
  const { origin } = new URL(host);
  const backend = backends.get(origin) ?? createHttpBackend(origin);
  backends.set(origin, backend);
  return backend;
}
