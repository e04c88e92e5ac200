import { pino } from 'pino';
import { openBackend } from '../../server/adapters/open-backend.ts';
import type { Services } from '../../server/ports/services.ts';
import { readSettings } from '../../server/settings.ts';
import { backendSettings } from './backend.ts';

/** Works on a server's data from outside its process, on either back end. */
export async function withDataOf(
  dataFolder: string,
  work: (services: Services) => Promise<unknown>,
) {
  const settings = readSettings(backendSettings(dataFolder));
  const backend = await openBackend(settings, 'development', pino({ level: 'silent' }));
  await work(backend.services).finally(() => backend.close());
}
