import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';

/** `npm run test:firebase` sets it, with the addresses of the emulators. */
export const onFirebase = process.env.STORYLENS_TEST_BACKEND === 'firebase';

export const TEST_PROJECT = { projectId: 'demo-storylens', apiKey: 'AIza'.padEnd(39, '0') };

/** The Auth emulator has one project, so servers are kept apart by their databases and buckets. */
function nameFor(dataFolder: string) {
  return `test-${createHash('sha1').update(dataFolder).digest('hex').slice(0, 16)}`;
}

/** The settings that give a server its data. The same folder means the same data on either back end. */
export function backendSettings(dataFolder: string): Record<string, string> {
  if (!onFirebase) return { STORYLENS_DATA: dataFolder };

  const emulators = Object.entries(process.env).filter(([name]) => name.endsWith('_EMULATOR_HOST'));
  return {
    ...Object.fromEntries(emulators),
    STORYLENS_BACKEND: 'firebase',
    STORYLENS_FIREBASE_PROJECT: TEST_PROJECT.projectId,
    STORYLENS_FIREBASE_API_KEY: TEST_PROJECT.apiKey,
    STORYLENS_FIREBASE_DATABASE: nameFor(dataFolder),
    STORYLENS_FIREBASE_BUCKET: nameFor(dataFolder),
  };
}

/** Adds the id token, where a client has to trade for it. */
export async function withIdToken(credentials) {
  if (!credentials?.customToken) return credentials;

  const auth = `http://${process.env.FIREBASE_AUTH_EMULATOR_HOST}/identitytoolkit.googleapis.com/v1`;
  const response = await fetch(`${auth}/accounts:signInWithCustomToken?key=any`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ token: credentials.customToken, returnSecureToken: true }),
  });
  return { ...credentials, idToken: (await response.json()).idToken };
}

/** The keys of the files in a folder that start so, as the disk or the bucket itself tells. */
export async function storedKeys(dataFolder: string, prefix: string): Promise<string[]> {
  if (onFirebase) {
    const bucket = `http://${process.env.FIREBASE_STORAGE_EMULATOR_HOST}/b/${nameFor(dataFolder)}`;
    const { items } = await (await fetch(`${bucket}/o?prefix=${prefix}`)).json();
    return items.map(({ name }) => name);
  }
  // Its own folder alone, because a job may be removing others.
  const folder = prefix.slice(0, prefix.lastIndexOf('/') + 1);
  const names = await readdir(join(dataFolder, 'files', folder)).catch((error) => {
    if (error.code !== 'ENOENT') throw error;
    return [];
  });
  return names.map((name) => folder + name).filter((key) => key.startsWith(prefix));
}

/** All that the database holds, as text to search. */
export async function storedText(dataFolder: string): Promise<string> {
  if (onFirebase) {
    const database = `projects/${TEST_PROJECT.projectId}/databases/${nameFor(dataFolder)}`;
    const address = `http://${process.env.FIRESTORE_EMULATOR_HOST}/v1/${database}/documents`;
    const everything = await fetch(`${address}:runQuery`, {
      method: 'POST',
      headers: { authorization: 'Bearer owner' },
      body: JSON.stringify({ structuredQuery: { from: [{ allDescendants: true }] } }),
    });
    return everything.text();
  }
  const files = readdirSync(dataFolder).filter((name) => name.includes('sqlite'));
  return files.map((name) => readFileSync(join(dataFolder, name), 'latin1')).join();
}
