import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { findProgram } from '../setup/system-packages.mjs';

export const FIRESTORE_PACKAGE = 'google-cloud-cli-firestore-emulator';

/**
 * Where it was named, where Google's system package put it, or where firebase-tools did.
 * @returns {string | undefined}
 */
export function findFirestoreJar() {
  const named = process.env.FIRESTORE_EMULATOR_JAR;
  if (named) return existsSync(named) ? named : undefined;

  const packaged = spawnSync('dpkg', ['-L', FIRESTORE_PACKAGE], { encoding: 'utf8' }).stdout ?? '';
  const cache = join(homedir(), '.cache', 'firebase', 'emulators');
  const downloaded = existsSync(cache) ? readdirSync(cache).map((name) => join(cache, name)) : [];
  return [...packaged.split('\n'), ...downloaded].find((path) =>
    /cloud-firestore-emulator[^/]*\.jar$/.test(path),
  );
}

export function hasFirestoreEmulator() {
  return findFirestoreJar() !== undefined && findProgram('java') !== undefined;
}
