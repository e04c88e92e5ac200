import { z } from 'zod';
import type { RemoteConfig } from '../model/config/remote-config.ts';
import { takes } from './operation.ts';

/** Host. What this server tells its clients about itself. */
export const configOperations = {
  /**
   * Get the host's settings. Gives its quotas, who runs it, how it can send codes, and which back
   * end it runs on.
   */
  getConfig: takes(z.strictObject({})).returns<RemoteConfig>(),
};
