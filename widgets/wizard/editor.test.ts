import { expect, test } from 'vitest';
import { browserForTests, until, untilSaved } from '../../test/support/browser-tabs.ts';
import { makePicture } from '../../test/support/media-fixtures.ts';
import { serverForTests } from '../../test/support/test-server.ts';
import { Editor } from './editor.ts';

const server = serverForTests({ env: { STORYLENS_RATE_LIMITS: 'off' } });
const browser = browserForTests(server);
const picture = await makePicture();

test('offline, typing is kept and an upload waits, and both go on afterwards', async () => {
  const { draft, attachments } = await browser.openEditor();
  draft.change({ name: 'Online' });
  await untilSaved(draft);
  expect(browser.warnsBeforeLeaving()).toBe(false);

  const reconnect = browser.goOffline();
  draft.change({ name: 'Offline' });
  const { saveError } = await until(draft.$state, (state) => state.saveError);
  expect(saveError.message).toContain('cannot be reached');
  const poster = attachments.setPoster(picture);
  await until(attachments.$list, ([{ status }]) => status.phase === 'waiting');
  expect(browser.warnsBeforeLeaving()).toBe(true);

  reconnect();
  const { url } = await poster;
  expect(await untilSaved(draft)).toMatchObject({ name: 'Offline', targetUrl: url });
  expect(browser.warnsBeforeLeaving()).toBe(false);
});

test('coming back online saves with no further edit', async () => {
  const { draft } = await browser.openEditor();
  const reconnect = browser.goOffline();
  draft.change({ name: 'Offline' });
  await until(draft.$state, ({ saveError }) => saveError);
  reconnect();
  expect((await untilSaved(draft)).name).toBe('Offline');
});

test('leaving in the middle of an upload and coming back loses nothing', async () => {
  const editor = await browser.openEditor();
  const { id } = await editor.draft.trySave();
  const release = browser.holdBack(/\/v0\//);
  editor.attachments.addProps([picture]);
  editor.close();

  const { draft, attachments } = await Editor.open(editor.backend, id);
  draft.change({ name: 'Renamed meanwhile' });
  await untilSaved(draft);
  release();
  await until(attachments.$list, ([{ status }]) => status.phase === 'ready');
  await untilSaved(draft);

  const reloaded = await browser.openEditor(id);
  expect(reloaded.draft.fields.name).toBe('Renamed meanwhile');
  expect(reloaded.attachments.$list.get()).toMatchObject([{ status: { phase: 'ready' } }]);
});

test('closing saves what was just typed, and the story is then opened afresh', async () => {
  const editor = await browser.openEditor();
  editor.draft.type({ name: 'Last words' });
  editor.close();
  const { id } = await untilSaved(editor.draft);

  const reopened = await Editor.open(editor.backend, id);
  expect(reopened).not.toBe(editor);
  expect(reopened.draft.fields.name).toBe('Last words');
});
