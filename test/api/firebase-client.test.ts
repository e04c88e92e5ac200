import { randomBytes } from 'node:crypto';
import { deleteApp, initializeApp } from 'firebase/app';
import { getFunctions, httpsCallableFromURL } from 'firebase/functions';
import {
  connectStorageEmulator,
  getMetadata,
  getStorage,
  ref,
  uploadBytes,
  uploadBytesResumable,
} from 'firebase/storage';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { serverForTests } from '../support/test-server.ts';

// Google's own clients, pointed at this server, show that it speaks their protocols.

const server = serverForTests();
let app: ReturnType<typeof initializeApp>;

beforeEach(() => {
  app = initializeApp({ projectId: 'demo-storylens', storageBucket: 'any-bucket' });
});
afterEach(() => deleteApp(app));

async function fileOfNewGuest() {
  const { userId, idToken } = await server.newGuest();
  const storage = getStorage(app);
  connectStorageEmulator(storage, '127.0.0.1', server.running.port, { mockUserToken: idToken });
  return ref(storage, `story/${userId}/Zoë’s clip.bin`);
}

test('firebase/storage uploads in one request, and reads the metadata back', async () => {
  const file = await fileOfNewGuest();
  await uploadBytes(file, randomBytes(1000));
  expect(await getMetadata(file)).toMatchObject({ size: 1000, fullPath: file.fullPath });
});

test('firebase/storage uploads in chunks, with a pause', async () => {
  const task = uploadBytesResumable(await fileOfNewGuest(), randomBytes(2_000_000));
  const states = new Set();
  task.on('state_changed', ({ state, bytesTransferred }) => {
    if (state === 'paused') task.resume();
    else if (bytesTransferred > 0 && !states.has('paused')) task.pause();
    states.add(state);
  });
  expect((await task).metadata.size).toBe(2_000_000);
  expect(states).toContain('paused');
});

test('firebase/functions gets results and errors', async () => {
  const callable = (name: string) =>
    httpsCallableFromURL(getFunctions(app), `${server.url}/api/${name}`);
  expect((await callable('signIn')()).data.userId).toMatch(/^[0-9a-f]{32}$/);
  await expect(callable('getStory')({})).rejects.toMatchObject({
    code: 'functions/invalid-argument',
    details: { field: 'storyId' },
  });
});
