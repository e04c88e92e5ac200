import { readFile } from 'node:fs/promises';
import { afterAll, beforeAll, expect } from 'vitest';
import { reservePorts } from '../../scripts/reserve-ports.mjs';
import { createClient } from '../../sdk/index.ts';
import type { DemoOptions } from '../../server/demo/demo.ts';
import { readSettings } from '../../server/settings.ts';
import { type RunningServer, startServer } from '../../server/start-server.ts';
import { backendSettings, storedKeys, withIdToken } from './backend.ts';
import { markSamplesLoaded } from './empty-demo.ts';
import { makeTemporaryFolder } from './folders.ts';
import { sharedTranscoder } from './open-data.ts';
import { holdRepliesToReference } from './reply-check.ts';

interface CallOptions {
  token?: string;
  headers?: Record<string, string>;
}

/** The real server, in this process, for the tests of one file or group. */
export function serverForTests({
  env = {},
  demo,
}: {
  env?: Record<string, string>;
  demo?: DemoOptions;
} = {}) {
  const folder = makeTemporaryFolder();
  let running: RunningServer;
  const localUrl = () => `http://localhost:${running.port}`;

  async function start(port: number) {
    const settings = readSettings({
      PORT: `${port}`,
      ...backendSettings(folder.path),
      STORYLENS_LOG: 'error',
      ...env,
    });
    running = await startServer(settings, demo, sharedTranscoder());
  }

  let isStopped = false;
  async function stop() {
    if (!isStopped) await running?.stop();
    isStopped = true;
  }

  holdRepliesToReference();
  beforeAll(async () => {
    if (demo) await markSamplesLoaded(folder.path);
    await start(await reservePorts());
  });
  afterAll(async () => {
    await stop();
    folder.remove();
  });

  async function call(name: string, data: unknown = {}, { token, headers }: CallOptions = {}) {
    const response = await fetch(`${localUrl()}/api/${name}`, {
      method: 'POST',
      headers: {
        'content-type': 'application/json',
        ...(token && { authorization: `Bearer ${token}` }),
        ...headers,
      },
      body: JSON.stringify({ data }),
    });
    const answer = await response.json();
    if (answer.result) answer.result = await withIdToken(answer.result);
    return { status: response.status, ...answer };
  }

  return {
    folder: folder.path,
    get url() {
      return localUrl();
    },
    get running() {
      return running;
    },
    /** A call without the SDK: the status, with `result` or `error`. */
    call,
    newClient: () => createClient({ host: localUrl() }),
    newGuest: async (options?: CallOptions) => (await call('signIn', {}, options)).result,
    idTokenFor: async (session) =>
      (await withIdToken(await running.services.tokens.issue(session))).idToken,
    storedKeys: (prefix: string) => storedKeys(folder.path, prefix),
    storedBytes: (key: string) =>
      running.services.files.withLocalFile(key, (file) => readFile(file)),
    /** For good. */
    stop,
    async restart(whileDown?: () => unknown) {
      await running.stop();
      // Until it has seen them close, fetch would use its old connections for the next call.
      const failure = () => fetch(localUrl()).catch(({ cause }) => cause.code);
      await expect.poll(failure).toBe('ECONNREFUSED');
      await whileDown?.();
      await start(running.port);
    },
  };
}
