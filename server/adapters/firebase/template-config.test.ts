import { pino } from 'pino';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createTemplateConfig } from './template-config.ts';

// Remote Config has no emulator, so this stands in for the two calls that are made to it.

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function project(parameters = {}) {
  const remote = {
    template: { parameters },
    getTemplate: vi.fn(async () => structuredClone(remote.template)),
    async publishTemplate(template) {
      remote.template = template;
    },
  };
  return { remote, config: createTemplateConfig(remote, pino({ level: 'silent' })) };
}

test('an update keeps the other parameters, and a crowd of readers asks once', async () => {
  const other = { defaultValue: { value: 'kept' } };
  const { remote, config } = project({ other });
  expect(await Promise.all([config.read(), config.read()])).toEqual([
    { featuredStoryIds: [] },
    { featuredStoryIds: [] },
  ]);
  expect(remote.getTemplate).toHaveBeenCalledOnce();

  await config.update({ featuredStoryIds: ['a'] });
  expect(await config.read()).toEqual({ featuredStoryIds: ['a'] });
  expect(remote.template.parameters.other).toEqual(other);
});

test('a slip in the console and an outage leave the last good values', async () => {
  const defaultValue = { value: '["a"]' };
  const { remote, config } = project({ featuredStoryIds: { defaultValue } });
  const readLater = () => vi.advanceTimersByTimeAsync(600_000).then(config.read);
  await config.read();

  defaultValue.value = 'a, b';
  expect(await readLater()).toEqual({ featuredStoryIds: ['a'] });
  defaultValue.value = '["b"]';
  remote.getTemplate.mockRejectedValueOnce(new Error('Unavailable.'));
  expect(await readLater()).toEqual({ featuredStoryIds: ['a'] });
  expect(await readLater()).toEqual({ featuredStoryIds: ['b'] });
});
