import { afterEach, expect, test, vi } from 'vitest';
import { ProgramRefusal, runProgram, SILENCE_LIMIT_MS } from './run-program.ts';

afterEach(() => vi.useRealTimers());

test('a program that falls silent is ended, and its file is not blamed', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const signal = new AbortController().signal;
  const running = runProgram(process.execPath, ['-e', 'setInterval(() => {}, 1e6)'], { signal });
  vi.advanceTimersByTime(SILENCE_LIMIT_MS);

  const error = await running.catch((thrown) => thrown);
  expect(error.message).toContain('stopped making progress');
  expect(error).not.toBeInstanceOf(ProgramRefusal);
});
