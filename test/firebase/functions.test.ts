import { randomBytes } from 'node:crypto';
import { deleteApp, initializeApp } from 'firebase/app';
import {
  connectAuthEmulator,
  getAuth,
  signInAnonymously,
  signInWithCustomToken,
} from 'firebase/auth';
import { connectFunctionsEmulator, getFunctions, httpsCallable } from 'firebase/functions';
import { initializeApp as initializeAdmin } from 'firebase-admin/app';
import { getAuth as getAdminAuth } from 'firebase-admin/auth';
import { getFirestore } from 'firebase-admin/firestore';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { contract } from '../../sdk/contract/index.ts';
import { createClient } from '../../sdk/index.ts';
import { createFunctions } from '../../server/firebase/functions.ts';
import { backendSettings, TEST_PROJECT } from '../support/backend.ts';
import { makeTemporaryFolder } from '../support/folders.ts';
import { makePicture, makeVideo } from '../support/media-fixtures.ts';
import { launchServer } from '../support/server-process.ts';
import { upload } from '../support/stories.ts';
import { HOSTING_URL, startHosting } from './harness/hosting-stand-in.ts';

// The callables and `web` run in the Functions emulator, from the built package. It cannot hear a
// Firestore that it did not start, so the triggers and the sweep run here, on the same data.

const SETTINGS = {
  ...backendSettings(''),
  STORYLENS_FIREBASE_DATABASE: '(default)',
  STORYLENS_FIREBASE_BUCKET: 'functions',
  STORYLENS_URL: HOSTING_URL,
};
for (const [name, value] of Object.entries(SETTINGS)) vi.stubEnv(name, value);

const functions = createFunctions();
const admin = initializeAdmin({ projectId: TEST_PROJECT.projectId });
const jobs = getFirestore(admin).collection('jobs');

const app = initializeApp(TEST_PROJECT);
const auth = getAuth(app);
const [functionsHost, functionsPort] = `${process.env.STORYLENS_TEST_FUNCTIONS}`.split(':');
connectAuthEmulator(auth, `http://${process.env.FIREBASE_AUTH_EMULATOR_HOST}`, {
  disableWarnings: true,
});
connectFunctionsEmulator(getFunctions(app), functionsHost, Number(functionsPort));
const call = async (name: string, data?: object) =>
  (await httpsCallable(getFunctions(app), name, { timeout: 240_000 })(data)).data;

afterAll(() => deleteApp(app));

async function triggerJobsOf(type: string) {
  const { docs } = await jobs.where('type', '==', type).get();
  for (const data of docs) await functions.runJob.run({ params: { id: data.id }, data });
}

test('there is a callable for each operation, under its name', () => {
  const callables = Object.keys(functions).filter(
    (name) => functions[name].__endpoint.callableTrigger,
  );
  expect(callables).toEqual(Object.keys(contract));
  expect(createFunctions({ callables: ['getStory'] })).not.toHaveProperty('signIn');
  expect(() => createFunctions({ callables: ['nothing'] })).toThrow(
    'no operation called "nothing"',
  );
});

test("Firebase's own client signs in, calls, and is told of its mistakes", async () => {
  await expect(call('saveStory', {})).rejects.toMatchObject({ code: 'functions/unauthenticated' });
  await signInAnonymously(auth);
  await expect(call('saveStory', {})).rejects.toMatchObject({ code: 'functions/unauthenticated' });

  const { userId, customToken, ...rest } = await call('signIn');
  expect(Object.keys(rest).sort()).toEqual(['isAnonymous', 'refreshToken']);
  const { user } = await signInWithCustomToken(auth, customToken);
  expect((await user.getIdTokenResult()).claims).toMatchObject({ sessionId: user.uid, userId });
  expect(user.uid).not.toBe(userId);

  const story = await call('saveStory', { name: 'Called', description: undefined });
  expect(story).toMatchObject({ name: 'Called', userId });
  expect(Object.values(story)).not.toContain(null);
  await expect(call('saveStory', { name: 7 })).rejects.toMatchObject({
    code: 'functions/invalid-argument',
    details: { field: 'name' },
  });

  await getFirestore(admin).doc(`sessions/${user.uid}`).delete();
  await expect(call('saveStory', {})).rejects.toMatchObject({ code: 'functions/unauthenticated' });
  for (let time = 0; time < 2; time++)
    await functions.removeSessionUser.run({ params: { id: user.uid } });
  await expect(getAdminAuth(admin).getUser(user.uid)).rejects.toMatchObject({
    code: 'auth/user-not-found',
  });
});

describe('behind Hosting', () => {
  beforeAll(async () => {
    const stop = await startHosting();
    // The SDK would not wait for a cold start on a busy machine.
    expect((await fetch(`${HOSTING_URL}/healthz`)).status).toBe(200);
    return stop;
  });

  const client = createClient({ host: HOSTING_URL });
  const stateOf = async (path: string) => (await client.call('getMedia', { path })).state;

  test('the SDK uploads and publishes, the trigger and the sweep do the jobs, and anybody can watch', async () => {
    const posterPath = await upload(client, await makePicture());
    expect(await stateOf(posterPath)).toBe('processing');
    await triggerJobsOf('processPicture');
    const { id } = await client.stories.save({ name: 'Served by a function', posterPath });
    const { targetUrl } = await client.stories.publish(id);

    const story = await fetch(`${HOSTING_URL}/api/getStory?storyId=${id}`);
    expect(story.headers.get('cache-control')).toContain('s-maxage=30');
    const page = await fetch((await story.json()).result.url);
    expect(await page.text()).toContain('Served by a function');
    expect(page.headers.get('content-security-policy')).toContain(
      process.env.FIRESTORE_EMULATOR_HOST,
    );

    const whole = Buffer.from(await (await fetch(targetUrl)).arrayBuffer());
    const ending = await fetch(targetUrl, { headers: { range: 'bytes=-2' } });
    expect([ending.status, Buffer.from(await ending.arrayBuffer())]).toEqual([
      206,
      whole.subarray(-2),
    ]);

    await createClient({ host: HOSTING_URL }).call('addMyStory', { storyId: id });
    const viewsAfterSweep = async () => {
      await functions.sweepJobs.run({});
      return (await client.call('getReport', {})).totals.views;
    };
    await expect.poll(viewsAfterSweep, { interval: 500 }).toBe(1);
  });

  test('an upload in chunks arrives whole', async () => {
    const task = await client.media.upload(new File([randomBytes(900_000)], 'noise.bin'));
    expect(await task.done).toMatchObject({ size: '900000' });
  });

  test('a video waits for the worker, which has ffmpeg and takes no other job', async () => {
    const path = await upload(client, await makeVideo());
    await stateOf(path);
    await triggerJobsOf('processVideo');
    await functions.sweepJobs.run({});
    const waiting = await jobs.where('type', '==', 'processVideo').get();
    expect(waiting.docs.map((job) => job.get('attempts'))).toEqual([0]);

    const picturePath = await upload(client, await makePicture());
    await stateOf(picturePath);
    const folder = makeTemporaryFolder();
    const worker = await launchServer(folder.path, [], { ...SETTINGS, STORYLENS_JOBS: 'video' });
    await expect.poll(() => stateOf(path), { interval: 500 }).toBe('ready');
    expect(await stateOf(picturePath)).toBe('processing');
    await worker.stop();
    folder.remove();
  });
});

test.each([
  ['STORYLENS_URL', ''],
  ['STORYLENS_FIREBASE_BUCKET', 'gs://stories'],
  ['STORYLENS_FIREBASE_DATABASE', 'not-the-triggers'],
])('an instance does not start with %s="%s"', (name, value) => {
  vi.stubEnv('FUNCTION_TARGET', 'web').stubEnv(name, value);
  expect(() => createFunctions()).toThrow(name);
  vi.stubEnv('FUNCTION_TARGET', undefined).stubEnv(name, SETTINGS[name]);
});
