import { pino } from 'pino';
import { openBackend } from '../../server/adapters/open-backend.ts';
import { readSettings } from '../../server/settings.ts';
import { backendSettings } from './backend.ts';
import { launchServer } from './server-process.ts';

/** Spares the tests that want only the demo's outbox four transcodes. */
export async function markSamplesLoaded(dataFolder: string) {
  const settings = readSettings(backendSettings(dataFolder));
  const backend = await openBackend(settings, 'development', pino({ level: 'silent' }));
  await backend.services.config.update({ featuredStoryIds: ['none'] });
  await backend.close();
}

export async function launchEmptyDemo(dataFolder: string, env: Record<string, string> = {}) {
  await markSamplesLoaded(dataFolder);
  return launchServer(dataFolder, ['--demo'], env);
}
