import type { Backend } from '../../sdk/backend/backend.ts';
import { sharedBackend } from '../../sdk/backend/http-backend.ts';
import type { WidgetHost } from './widget.ts';

/** Runs in a widget's own code, so that none of the SDK is in the loader. */
export function backendOf<Events>(host: WidgetHost<Events>, ownerId?: string): Backend {
  const server = host.server(ownerId);
  return typeof server === 'string' ? sharedBackend(server) : server.backend;
}
