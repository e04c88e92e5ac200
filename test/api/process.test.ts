import { once } from 'node:events';
import { chmodSync, existsSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { delimiter, join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { findProgram } from '../../scripts/setup/system-packages.mjs';
import { createClient } from '../../sdk/index.ts';
import { backendSettings, onFirebase } from '../support/backend.ts';
import { makeTemporaryFolder } from '../support/folders.ts';
import { makeVideo } from '../support/media-fixtures.ts';
import { launch, launchServer } from '../support/server-process.ts';
import { upload, uploadAndProcess } from '../support/stories.ts';

let folder: ReturnType<typeof makeTemporaryFolder>;
beforeEach(() => {
  folder = makeTemporaryFolder();
});
afterEach(() => folder.remove());

async function expectOneLine(env: Record<string, string>, line: RegExp) {
  const { exited, output } = launch(['serve', '--demo'], {
    ...backendSettings(folder.path),
    ...env,
  });
  expect(await exited).toBe(1);
  expect(output).toEqual({ stdout: '', stderr: expect.stringMatching(/^.+\n$/) });
  expect(output.stderr).toMatch(line);
}

describe('a start that cannot work gets one clear line', () => {
  test('a busy port', async () => {
    const other = createServer().listen(0, '127.0.0.1');
    await once(other, 'listening');
    const { port } = other.address();
    await expectOneLine(
      { PORT: `${port}` },
      new RegExp(`Port ${port} is already in use.*set PORT`),
    );
    other.close();
  });

  test.skipIf(onFirebase)('a data folder that cannot be made', async () => {
    writeFileSync(join(folder.path, 'file'), '');
    await expectOneLine(
      { STORYLENS_DATA: join(folder.path, 'file', 'data') },
      /Cannot write to the data folder.*STORYLENS_DATA/,
    );
  });

  test.skipIf(onFirebase)('a damaged database', async () => {
    writeFileSync(
      join(folder.path, 'storylens.sqlite'),
      'Not a database, but long enough to be read as one.',
    );
    await expectOneLine({}, /Cannot open the database/);
  });
});

test('production logs JSON without secrets, and stops cleanly with a stream open', async () => {
  const server = await launchServer(folder.path);
  const client = createClient({ host: server.url });
  await client.stories.save({});
  const token = await (await client.backend.identity()).idToken();
  const stories = client.live('myStories', { limit: 1 });
  const stopListening = stories.listen(() => {});
  await expect.poll(() => stories.get().items).toHaveLength(1);

  expect(await server.stop()).toBe(0);
  stopListening();
  const lines = server.output.stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(lines).toContainEqual(expect.objectContaining({ path: '/api/saveStory', status: 200 }));
  expect(lines.at(-1).msg).toBe('stopped');
  expect(server.output.stdout).not.toContain(token);
  expect(server.output.stderr).toBe('');
});

test('a start warns of what is amiss, and waits for no mail server', async () => {
  const mailServer = createServer().listen(0, '127.0.0.1');
  await once(mailServer, 'listening');
  const connection = once(mailServer, 'connection');
  const server = await launchServer(folder.path, [], {
    STORYLENS_URL: 'https://stories.example',
    STORYLENS_SMTP_URL: `smtp://127.0.0.1:${mailServer.address().port}`,
    STORYLENS_MAIL_FROM: 'codes@stories.example',
  });
  await server.printed(/"check":"proxy".*STORYLENS_TRUSTED_PROXIES/);
  await server.printed(/"check":"data".*There is no manager/);
  expect((await fetch(`${server.localUrl}/healthz`)).status).toBe(200);

  const [socket] = await connection;
  socket.end('554 Go away\r\n');
  await server.printed(/"check":"mail".*STORYLENS_SMTP_URL/);
  expect(await server.stop()).toBe(0);
  mailServer.close();
});

/** A PATH whose ffmpeg reads no faster than a video plays, and says when it has begun on one. */
function slowFfmpeg() {
  const begun = join(folder.path, 'begun');
  const script = `#!/bin/sh
case "$*" in *-progress*) touch '${begun}'; set -- -re "$@" ;; esac
exec '${findProgram('ffmpeg')}' "$@"
`;
  writeFileSync(join(folder.path, 'ffmpeg'), script, { mode: 0o755 });
  return { PATH: folder.path + delimiter + process.env.PATH, hasBegun: () => existsSync(begun) };
}

test.each(['SIGTERM', 'SIGKILL'])(
  'a transcode that %s interrupts is finished after the restart',
  async (signal) => {
    const { PATH, hasBegun } = slowFfmpeg();
    const first = await launchServer(folder.path, [], { PATH });
    const client = createClient({ host: first.url });
    const path = await upload(client, await makeVideo({ seconds: 12, size: '64x64' }));
    expect((await client.call('getMedia', { path })).state).toBe('processing');
    await expect.poll(hasBegun).toBe(true);
    await first.stop(signal);

    const second = await launchServer(folder.path, [], { PORT: new URL(first.url).port });
    expect((await client.media.process(path)).parts).toHaveLength(2);
    await second.stop();
  },
);

test.skipIf(onFirebase)(
  'without ffmpeg, the start script says how to get it, the samples play, and uploads explain',
  async () => {
    // The only program on this PATH is a package manager that cannot install anything.
    writeFileSync(join(folder.path, 'apt-get'), '#!/bin/sh\nexit 100\n');
    chmodSync(join(folder.path, 'apt-get'), 0o755);
    const demo = launch(
      [],
      { PATH: folder.path, ...backendSettings(join(folder.path, 'data')) },
      'scripts/start.mjs',
    );
    const [, host] = await demo.printed(/Site +(\S+)\n +Partner page +http/);
    expect(demo.output.stdout).toMatch(/Install ffmpeg with: .*apt-get install .*ffmpeg/);

    const client = createClient({ host });
    const { featuredStoryIds, videoUnavailable } = await client.config.get();
    const [clip] = (await client.stories.get(featuredStoryIds[0])).slides;
    expect((await fetch(clip.parts[0].url)).headers.get('content-type')).toBe('video/mp4');
    expect(videoUnavailable).toContain('ffmpeg is not installed');
    await expect(uploadAndProcess(client, await makeVideo())).rejects.toThrow(videoUnavailable);
    await demo.stop();
  },
);

test.skipIf(onFirebase)('it still stops when whatever read its log has gone', async () => {
  const data = makeTemporaryFolder();
  const server = await launchServer(data.path);
  server.stopReading();
  const killer = setTimeout(() => server.stop('SIGKILL'), 30_000);
  expect(await server.stop()).toBe(0);
  clearTimeout(killer);
  data.remove();
});
