import { withDataOf } from './open-data.ts';
import { launchServer } from './server-process.ts';

/** Spares the tests that want only the demo's outbox four transcodes. */
export function markSamplesLoaded(dataFolder: string) {
  return withDataOf(dataFolder, ({ config }) => config.update({ featuredStoryIds: ['none'] }));
}

export async function launchEmptyDemo(dataFolder: string, env: Record<string, string> = {}) {
  await markSamplesLoaded(dataFolder);
  return launchServer(dataFolder, ['--demo'], env);
}
