import { perBackend } from '../backend/per-backend.ts';
import { CONFIG_FETCH_INTERVAL_MS, type RemoteConfig } from '../model/remote-config.ts';

export interface Config {
  /** The host's remote config, fetched once. A failure is not remembered. */
  get(): Promise<RemoteConfig>;
  /** Fetches it again, unless the last fetch is younger than the host's minimum interval. */
  refresh(): Promise<RemoteConfig>;
}

export const configOf = perBackend((backend): Config => {
  let cached: Promise<RemoteConfig> | undefined;
  let fetchedAt = 0;

  function fetchConfig(): Promise<RemoteConfig> {
    fetchedAt = Date.now();
    cached = backend.fetchConfig().catch((error) => {
      cached = undefined;
      throw error;
    });
    return cached;
  }

  const get = (): Promise<RemoteConfig> => cached ?? fetchConfig();

  return {
    get,
    async refresh() {
      const { environment } = await get();
      return Date.now() - fetchedAt < CONFIG_FETCH_INTERVAL_MS[environment] ? get() : fetchConfig();
    },
  };
});
