import { spawnSync } from 'node:child_process';
import { rmSync, statfsSync, writeFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { createClient } from '../../sdk/index.ts';
import { makeTemporaryFolder } from '../support/folders.ts';
import { makePicture } from '../support/media-fixtures.ts';
import { COMMAND, launchProgram, whenListening } from '../support/server-process.ts';
import { publishStory } from '../support/stories.ts';

/** Gives a command a small disk of its own at `$0`, which takes no rights on Linux. */
const ON_SMALL_DISK = ['-rm', 'sh', '-c', 'mount -t tmpfs -o size=16m none "$0" && exec "$@"'];

/** A little room can be left, inside the database's files or where a job has tidied up. */
async function firstRefusalOf(write: (name: string) => Promise<unknown>) {
  try {
    for (let count = 0; ; count++) await write(`${count}`);
  } catch (error) {
    return error;
  }
}

test('on a full disk, writing is refused plainly, stories still play, and all works once there is room', async ({
  skip,
}) => {
  const folder = makeTemporaryFolder();
  onTestFinished(folder.remove);
  const canMount = spawnSync('unshare', [...ON_SMALL_DISK, folder.path, 'true']).status === 0;
  skip(!canMount, 'This system cannot give a process a disk of its own.');

  const command = [...ON_SMALL_DISK, folder.path, process.execPath, COMMAND, 'serve'];
  const server = await whenListening(
    launchProgram('unshare', command, { STORYLENS_DATA: folder.path }),
  );
  onTestFinished(() => server.stop('SIGKILL'));
  const client = createClient({ host: server.url });
  const story = await publishStory(client);

  const disk = `/proc/${server.pid}/root${folder.path}`;
  const tooMuch = Buffer.alloc(statfsSync(disk).blocks * statfsSync(disk).bsize);
  expect(() => writeFileSync(`${disk}/ballast`, tooMuch)).toThrow(/ENOSPC/);

  const noSpace = { code: 'unavailable', message: expect.stringContaining('run out of space') };
  const token = await (await client.backend.identity()).idToken();
  const uploads = await client.backend.uploads();
  const picture = await makePicture();
  const pathOf = (name) => `story/${story.userId}/${name}.jpg`;
  const upload = (name) => uploads.sendWhole(pathOf(name), picture, { token });
  expect(await firstRefusalOf(upload)).toMatchObject(noSpace);

  let saved = story.name;
  async function rename(name: string) {
    saved = (await client.call('saveStory', { storyId: story.id, name })).name;
  }
  expect(await firstRefusalOf(rename)).toMatchObject(noSpace);

  const { poster } = await client.call('getStory', { storyId: story.id });
  expect((await fetch(poster.url)).status).toBe(200);
  expect((await client.call('getOwnStory', { storyId: story.id })).name).toBe(saved);

  rmSync(`${disk}/ballast`);
  await upload('late');
  expect((await client.media.process(pathOf('late'))).kind).toBe('image');
  expect((await publishStory(client)).published).toBe(true);
});
