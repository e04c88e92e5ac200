import { expect, test } from 'vitest';
import { authOf } from '../../sdk/auth/auth.ts';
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

test('a story that was refused at the quota, and left, is not made once there is room', async () => {
  const author = server.newClient();
  const stories = await Promise.all(Array.from({ length: 10 }, () => author.stories.save({})));
  const editor = await browser.openEditor();
  const release = browser.holdBack(/\/v0\//);
  editor.attachments.addProps([picture]);
  editor.draft.change({ name: 'One too many' });
  const { saveError } = await until(editor.draft.$state, (state) => state.saveError);
  expect(saveError.message).toContain('You can keep 10 stories');

  editor.draft.type({ description: 'Still typing' });
  editor.close();
  await author.stories.delete(stories[0].id);
  release();
  browser.goOffline()();

  expect(editor.draft.$state.get().unsaved).toBe(false);
  expect(editor.attachments.$list.get()).toEqual([]);
  expect(browser.warnsBeforeLeaving()).toBe(false);
  expect((await author.call('listStories', {})).items).toHaveLength(9);
});

test("on a partner's page, a blank wizard knows the person's stories, and nobody else's", async () => {
  const namesOn = ({ shelf }: Editor) => shelf.$state.get().stories.map(({ name }) => name);
  expect(namesOn(await browser.openEditor())).toEqual([]);
  expect(browser.requests(/signIn/)).toEqual([]);

  const author = server.newClient();
  for (const name of ['Older', 'Doomed']) await author.stories.save({ name });
  const editor = await browser.openEditor();
  expect(namesOn(editor)).toEqual(['Doomed', 'Older']);
  await editor.shelf.delete(editor.shelf.$state.get().stories[0].id);
  expect([namesOn(editor), namesOn(await browser.openEditor())]).toEqual([['Older'], ['Older']]);

  await authOf(editor.backend).signOut();
  await expect.poll(() => namesOn(editor)).toEqual([]);
});
