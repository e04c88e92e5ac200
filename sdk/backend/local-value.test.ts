import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { withholdStorage } from './browser-storage.ts';
import { localValue } from './local-value.ts';

const stored = new Map();

beforeEach(() => {
  const localStorage = {
    getItem: (key) => stored.get(key) ?? null,
    setItem: (key, text) => stored.set(key, text),
    removeItem: (key) => stored.delete(key),
  };
  vi.stubGlobal('window', { localStorage });
});

afterEach(() => {
  withholdStorage(false);
  stored.clear();
  vi.unstubAllGlobals();
});

test('what is written while storage is withheld is stored only once it is allowed', () => {
  withholdStorage(true);
  localValue('session').write('first');
  localValue('session').write('second');
  withholdStorage(true);
  expect([localValue('session').read(), stored.size]).toEqual(['second', 0]);

  withholdStorage(false);
  expect([...stored]).toEqual([['session', '"second"']]);
});

test('what was stored before can still be read and removed, and stays removed', () => {
  const session = localValue('session');
  session.write('earlier');
  withholdStorage(true);
  expect(session.read()).toBe('earlier');

  session.write('later');
  session.write(undefined);
  expect([session.read(), stored.size]).toEqual([undefined, 0]);
  withholdStorage(false);
  expect(stored.size).toBe(0);
});
