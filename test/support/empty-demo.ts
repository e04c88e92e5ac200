import { prepareDataFolder } from '../../server/adapters/data-folder.ts';
import { openDocuments } from '../../server/adapters/embedded-backend.ts';
import { createStoredConfig } from '../../server/adapters/stored-config.ts';
import { launchServer } from './server-process.ts';

/** Spares the tests that want only the demo's outbox four transcodes. */
export async function markSamplesLoaded(dataFolder: string) {
  const documents = openDocuments(prepareDataFolder(dataFolder).database);
  await createStoredConfig(documents).update({ featuredStoryIds: ['none'] });
  documents.close();
}

export async function launchEmptyDemo(dataFolder: string, env: Record<string, string> = {}) {
  await markSamplesLoaded(dataFolder);
  return launchServer(dataFolder, ['--demo'], env);
}
