import { expect, test } from 'vitest';
import { readSettings } from '../settings.ts';

const GOOD = {
  STORYLENS_BACKEND: 'firebase',
  STORYLENS_FIREBASE_PROJECT: 'my-stories',
  STORYLENS_FIREBASE_BUCKET: 'my-stories.firebasestorage.app',
  STORYLENS_FIREBASE_API_KEY: 'AIza'.padEnd(39, '0'),
};

test('three settings name a project, and count only for the Firebase back end', () => {
  expect(readSettings(GOOD).firebase).toEqual({
    bucket: GOOD.STORYLENS_FIREBASE_BUCKET,
    options: { projectId: 'my-stories', apiKey: GOOD.STORYLENS_FIREBASE_API_KEY },
  });
  expect(readSettings({ ...GOOD, STORYLENS_BACKEND: 'embedded' }).firebase).toBeUndefined();
});

test.each([
  ['STORYLENS_BACKEND', ''],
  ['STORYLENS_BACKEND', 'firestore'],
  ['STORYLENS_FIREBASE_PROJECT', ''],
  ['STORYLENS_FIREBASE_PROJECT', 'My Stories'],
  ['STORYLENS_FIREBASE_BUCKET', ''],
  ['STORYLENS_FIREBASE_BUCKET', 'gs://my-stories.firebasestorage.app'],
  ['STORYLENS_FIREBASE_API_KEY', ''],
  ['STORYLENS_FIREBASE_APP_ID', '1:1234:android:ab12'],
  ['STORYLENS_FIREBASE_DATABASE', 'a/b'],
  ['FIREBASE_AUTH_EMULATOR_HOST', '127.0.0.1:9099'],
])('%s="%s" is refused by name', (name, value) => {
  expect(() => readSettings({ ...GOOD, [name]: value })).toThrow(new RegExp(`^${name} must`));
});

test('only beside functions may a server leave jobs to others', () => {
  expect(readSettings({ ...GOOD, STORYLENS_JOBS: 'video' }).jobs).toBe('video');
  expect(() => readSettings({ STORYLENS_JOBS: 'video' })).toThrow(/^STORYLENS_JOBS must/);
});

test('a wrong key is not repeated', () => {
  expect(() => readSettings({ ...GOOD, STORYLENS_FIREBASE_API_KEY: 'private' })).toThrow(
    /^STORYLENS_FIREBASE_API_KEY must be [^"]*$/,
  );
});

test('a demo project needs every emulator, so that nothing goes to Google', () => {
  const names = ['FIREBASE_AUTH', 'FIRESTORE', 'FIREBASE_STORAGE'].map((n) => `${n}_EMULATOR_HOST`);
  const demo = { ...GOOD, STORYLENS_FIREBASE_PROJECT: 'demo-stories' };
  for (const name of names) demo[name] = '127.0.0.1:1';

  expect(readSettings(demo).firebase.emulators).toEqual({
    auth: 'http://127.0.0.1:1',
    firestore: 'http://127.0.0.1:1',
  });
  for (const name of names) expect(() => readSettings({ ...demo, [name]: '' })).toThrow(name);
});
