import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { watchCamera } from './live-camera.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers().unstubAllGlobals());

function watch() {
  const page = Object.assign(new EventTarget(), { hidden: false });
  vi.stubGlobal('document', page);
  const track = Object.assign(new EventTarget(), { readyState: 'live', muted: false });
  const video = Object.assign(new EventTarget(), {
    srcObject: { getVideoTracks: () => [track] },
    isConnected: true,
    paused: false,
    play: async () => Object.assign(video, { paused: false }),
  });
  const onLost = vi.fn();
  const life = new AbortController();
  watchCamera(video, onLost, life.signal);
  return { page, track, video, onLost, life };
}

const change = (target: EventTarget, type: string, state: object) =>
  Object.assign(target, state).dispatchEvent(new Event(type));

test('the view moves again after a short interruption', () => {
  const { track, video, onLost } = watch();
  change(track, 'mute', { muted: true });
  change(video, 'pause', { paused: true });
  expect(video.paused).toBe(true);
  change(track, 'unmute', { muted: false });
  vi.runAllTimers();
  expect([video.paused, onLost.mock.calls.length]).toEqual([false, 0]);
});

test('a camera that stays muted is lost, unless nobody watches any more', () => {
  const [watched, left] = [watch(), watch()];
  for (const { track } of [watched, left]) change(track, 'mute', { muted: true });
  left.life.abort();
  vi.runAllTimers();
  expect([watched.onLost.mock.calls.length, left.onLost.mock.calls.length]).toEqual([1, 0]);
});

test('one that has ended is lost at once', () => {
  const { track, onLost } = watch();
  change(track, 'ended', { readyState: 'ended' });
  expect(onLost).toHaveBeenCalledOnce();
});

test('in the background it is lost only if the system takes it', () => {
  const { page, track, onLost } = watch();
  change(page, 'visibilitychange', { hidden: true });
  expect(onLost).not.toHaveBeenCalled();
  change(track, 'mute', { muted: true });
  expect(onLost).toHaveBeenCalledOnce();
});
