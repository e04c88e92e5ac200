import { afterAll, afterEach, beforeEach, vi } from 'vitest';
import { createHttpBackend } from '../../sdk/backend/http-backend.ts';
import { Editor } from '../../widgets/wizard/editor.ts';

/**
 * Gives each test a browser of its own, in Node: one storage for all its tabs, and a line to the
 * real server that the test can cut or hold.
 */
export function browserForTests(server) {
  const realFetch = fetch;
  let page: EventTarget;
  let life: AbortController;
  let detours: { pattern: RegExp; take(send: () => Promise<Response>): Promise<Response> }[];
  const sent: string[] = [];

  function fetchOverLine(url: string, init: RequestInit = {}) {
    // An upload's chunks differ only by their offset.
    const offset = init.headers?.['x-goog-upload-offset'];
    const request = offset ? `${url} at ${offset}` : url;
    sent.push(request);
    const signal = AbortSignal.any([life.signal, init.signal ?? life.signal]);
    const send = () => realFetch(url, { ...init, signal });
    const reply = detours.find(({ pattern }) => pattern.test(request))?.take(send) ?? send();
    return new Promise((resolve, reject) => {
      signal.addEventListener('abort', reject);
      reply.then(resolve, reject);
    });
  }

  function divert(pattern: RegExp, take: (typeof detours)[number]['take']) {
    const detour = { pattern, take };
    detours.push(detour);
    return () => {
      detours = detours.filter((other) => other !== detour);
    };
  }

  beforeEach(() => {
    const stored = new Map<string, string>();
    const localStorage = {
      getItem: (key: string) => stored.get(key) ?? null,
      setItem: (key: string, value: string) => stored.set(key, value),
      removeItem: (key: string) => stored.delete(key),
    };
    page = new EventTarget();
    life = new AbortController();
    detours = [];
    sent.length = 0;
    vi.stubGlobal('window', { localStorage });
    vi.stubGlobal('location', { origin: 'https://shop.example' });
    vi.stubGlobal('addEventListener', page.addEventListener.bind(page));
    vi.stubGlobal('fetch', fetchOverLine);
  });
  afterEach(() => life.abort());
  afterAll(() => vi.unstubAllGlobals());

  const newTab = () => createHttpBackend(server.url);

  return {
    newTab,
    /** In a tab of its own, as after a reload. */
    openEditor: (storyId = '') => Editor.open(newTab(), storyId),
    requests: (pattern: RegExp) => sent.filter((request) => pattern.test(request)),
    warnsBeforeLeaving: () => !page.dispatchEvent(new Event('beforeunload', { cancelable: true })),

    /** Each of these gives the function that ends it. */
    goOffline() {
      const end = divert(/./, () => Promise.reject(new TypeError('Offline')));
      return () => {
        end();
        page.dispatchEvent(new Event('online'));
      };
    },
    loseReplies: (pattern: RegExp) =>
      divert(pattern, (send) => send().then(() => Promise.reject(new TypeError('Lost')))),
    holdBack(pattern: RegExp) {
      let release: () => void;
      const released = new Promise<void>((resolve) => {
        release = resolve;
      });
      const end = divert(pattern, (send) => released.then(send));
      return () => {
        end();
        release();
      };
    },
  };
}

/** Resolves with a store's value as soon as it passes the test. */
export function until<Value>($store, passes: (value: Value) => unknown): Promise<Value> {
  return new Promise((resolve) => $store.subscribe((value) => passes(value) && resolve(value)));
}

export async function untilSaved({ $state }) {
  return (await until($state, ({ story, unsaved }) => story && !unsaved)).story;
}
