import { join } from 'node:path';
import { ROOT } from '../setup/terminal.mjs';

export const GUARD = join(ROOT, 'test', 'firebase', 'harness', 'stay-local.cjs');

/** A proxy would carry a request out although its address is local. The rest are real credentials. */
const UNWANTED =
  /^(https?_proxy|all_proxy|grpc_proxy|GOOGLE_APPLICATION_CREDENTIALS|FIREBASE_TOKEN)$/i;

/**
 * Variables that keep Google's libraries and tools from looking for a cloud, an update or an
 * account, and that make every Node process refuse a connection to another machine.
 * @param {string} refusalsFile Where such a refusal is noted.
 * @returns {NodeJS.ProcessEnv}
 */
export function offlineVariables(refusalsFile) {
  const unwanted = Object.keys(process.env).filter((name) => UNWANTED.test(name));
  return {
    ...Object.fromEntries(unwanted.map((name) => [name, undefined])),
    METADATA_SERVER_DETECTION: 'none',
    NO_GCE_CHECK: 'true',
    NO_UPDATE_NOTIFIER: '1',
    CI: 'true',
    npm_config_offline: 'true',
    NODE_OPTIONS: `${process.env.NODE_OPTIONS ?? ''} --require ${JSON.stringify(GUARD)}`.trim(),
    STORYLENS_TEST_REFUSALS: refusalsFile,
  };
}
