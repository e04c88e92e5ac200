import { randomBytes } from 'node:crypto';
import { expect, test, vi } from 'vitest';
import { SCENES } from '../../../sdk/model/documents/collections.ts';
import { generateId } from '../../../sdk/model/documents/ids.ts';
import { StorylensError } from '../../../sdk/model/errors/error.ts';
import { msg } from '../../../sdk/model/messages/message.ts';
import { word } from '../../../sdk/model/messages/word.ts';
import { standingOf } from '../../../sdk/model/stories/story-standing.ts';
import { storiesOf } from '../../../sdk/stories/stories.ts';
import { sweepJob } from '../../../server/media/unused-media.ts';
import { browserForTests, until, untilSaved } from '../../../test/support/browser-tabs.ts';
import { makePicture, makeVideo, plainPicture } from '../../../test/support/media-fixtures.ts';
import { serverForTests } from '../../../test/support/test-server.ts';
import { photoToAdjust } from '../poster/photo-to-adjust.ts';
import { isSettled } from './attachment.ts';

const server = serverForTests({ env: { STORYLENS_RATE_LIMITS: 'off' } });
const browser = browserForTests(server);

const clip = await makeVideo({ size: '64x64', sound: false });
const pictureOf = (width: number) => makePicture(plainPicture(width, 60).jpeg(), `${width}.jpg`);

/** Once every file has arrived or failed, and the story is saved. */
async function settled({ attachments, draft }) {
  const list = await until(attachments.$list, (files) => files.every(isSettled));
  return { list, story: await untilSaved(draft) };
}

async function editorWith(...files: File[]) {
  const editor = await browser.openEditor();
  editor.attachments.addProps(files);
  return { editor, ...editor, ...(await settled(editor)) };
}

/** Gives the function that has it fail. */
function holdNextTranscode() {
  let fail: () => void;
  const failing = new Promise<void>((resolve) => {
    fail = resolve;
  });
  vi.spyOn(server.running.services.transcoder, 'transcode').mockImplementationOnce(async () => {
    await failing;
    throw new StorylensError(
      'invalid-argument',
      msg('error.test', 'This video could not be read.'),
    );
  });
  return fail;
}

async function widthsAfterReload(editor) {
  const { attachments } = await browser.openEditor((await settled(editor)).story.id);
  return attachments.$list.get().map(({ status }) => status.output.width);
}

test('a file that cannot be used says why, and leaves the story as it was', async () => {
  const editor = await browser.openEditor();
  const { attachments, draft } = editor;
  const poster = await attachments.setPoster(await pictureOf(40));
  expect(await attachments.setPoster(new File(['words'], 'notes.jpg'))).toBeUndefined();
  attachments.addProps([new File([clip.slice(0, 1500)], 'cut.mp4')]);

  const { list } = await settled(editor);
  expect(
    list.map(({ fileName, status }) => [fileName, status.reason && word(status.reason)]),
  ).toEqual([
    ['40.jpg', undefined],
    ['notes.jpg', 'This kind of file cannot be used. Choose a picture (JPEG, PNG, HEIC).'],
    ['cut.mp4', expect.stringContaining('This video could not be read.')],
  ]);
  expect(await draft.publish()).toMatchObject({ targetUrl: poster.url, props: [] });
});

test('files play in the order in which they were picked, until one is moved', async () => {
  const { editor, list } = await editorWith(await pictureOf(40), await pictureOf(50));
  expect(await widthsAfterReload(editor)).toEqual([40, 50]);
  editor.attachments.move(list[1].id, -1);
  editor.attachments.move(list[1].id, -1);
  expect(await widthsAfterReload(editor)).toEqual([50, 40]);
});

test('a removal can be undone', async () => {
  const { editor, list } = await editorWith(await pictureOf(40), await pictureOf(50));
  editor.attachments.remove(list[0].id);
  expect(await widthsAfterReload(editor)).toEqual([50]);
  editor.attachments.$undoRemoval.get()();
  expect(await widthsAfterReload(editor)).toEqual([40, 50]);
});

test('a replacement takes the place of the old file, but only if it can be used', async () => {
  const { editor, list } = await editorWith(await pictureOf(40), await pictureOf(50));
  editor.attachments.replaceProp(list[0].id, new File(['words'], 'notes.jpg'));
  expect(await widthsAfterReload(editor)).toEqual([40, 50]);
  editor.attachments.replaceProp(list[0].id, await pictureOf(60));
  expect(await widthsAfterReload(editor)).toEqual([60, 50]);
});

test('a cancelled upload never joins the story', async () => {
  const editor = await browser.openEditor();
  const release = browser.holdBack(/\/v0\//);
  editor.attachments.addProps([await pictureOf(40), await pictureOf(50)]);
  const [first] = await until(editor.attachments.$list, ([{ status }]) => status.task);
  editor.attachments.remove(first.id);
  release();
  expect(await widthsAfterReload(editor)).toEqual([50]);
});

test('an upload can be paused, and goes on where it stopped after a reload', async () => {
  const large = new File([await pictureOf(40), randomBytes(300_000)], 'large.jpg');
  const release = browser.holdBack(/at 262144$/);
  const { attachments } = await browser.openEditor();
  attachments.addProps([large]);
  const offsets = () => browser.requests(/ at /).map((request) => request.split(' at ')[1]);
  await expect.poll(offsets).toEqual(['0', '262144']);
  attachments.$list.get()[0].status.task.pause();
  expect(attachments.$list.get()[0].status.phase).toBe('paused');

  release();
  const { list } = await editorWith(large);
  expect(list).toMatchObject([{ status: { phase: 'ready' } }]);
  expect(offsets()).toEqual(['0', '262144', '262144']);
});

test("a clip keeps its captions when replaced, and its name, which is the author's alone", async () => {
  const captions = 'WEBVTT\n\n00:00.000 --> 00:01.000\nAll aboard';
  const { editor, draft, attachments, list } = await editorWith(await pictureOf(40));
  draft.changeProp(list[0].id, { captions });
  attachments.replaceProp(list[0].id, new File([clip], 'Take 2 (Zoë).mp4'));
  await attachments.setPoster(await pictureOf(50));
  const { story } = await settled(editor);

  const reloaded = await browser.openEditor(story.id);
  expect(reloaded.attachments.$list.get().at(-1).fileName).toBe('Take 2 (Zoë).mp4');
  await reloaded.draft.publish();
  const scene = await server.running.services.documents.get(SCENES, story.id);
  expect(scene.props).toMatchObject([{ captions }]);
  expect(JSON.stringify(scene)).not.toContain('Take 2');
});

test.each([
  ['is published', (editor) => editor.draft.publish()],
  ['has been left', (editor) => editor.close()],
])('a clip that fails once its story %s is shown until it is dismissed', async (_when, leave) => {
  const editor = await browser.openEditor();
  await editor.attachments.setPoster(await pictureOf(40));
  const failTranscode = holdNextTranscode();
  editor.attachments.addProps([clip]);
  await until(editor.draft.$state, ({ story }) => story?.props.length);
  await leave(editor);
  failTranscode();

  const reloaded = await browser.openEditor((await settled(editor)).story.id);
  const { list, story } = await settled(reloaded);
  expect(standingOf(story)).toBe('failed');
  expect(list[1]).toMatchObject({ fileName: 'clip.mp4', status: { phase: 'failed' } });

  reloaded.attachments.remove(list[1].id);
  expect(standingOf(await reloaded.draft.publish())).toBe('published');
});

test('a crop keeps its whole photo, through further crops and a reload, until another is picked', async () => {
  const corners = [0.1, 0.2, 0.3, 0.4].map((x) => ({ x, y: 0.5 }));
  const editor = await browser.openEditor();
  const photo = editor.attachments.setPoster(await pictureOf(90));
  await editor.attachments.cropPoster(await pictureOf(40), corners);
  const { story, list } = await settled(editor);
  expect(list).toMatchObject([{ status: { output: { width: 40 } } }]);

  const { backend, draft, attachments } = await browser.openEditor(story.id);
  const whole = await photoToAdjust(backend, draft.fields, story.targetUrl);
  expect(whole).toMatchObject({ url: (await photo).url, corners: corners.map(Object.values) });
  await attachments.cropPoster(await pictureOf(80), corners, whole.path);
  expect((await draft.publish()).posterCrop.path).toBe(whole.path);

  const { services } = server.running;
  await sweepJob.run({ path: whole.path, since: Date.now() }, services);
  expect((await fetch(whole.url)).status).toBe(200);
  expect((await photoToAdjust(backend, draft.fields, '')).url).toBe(whole.url);
  expect(JSON.stringify(await services.documents.get(SCENES, story.id))).not.toContain(whole.path);

  await attachments.setPoster(await pictureOf(50));
  expect((await untilSaved(draft)).posterCrop).toBeUndefined();
});

test('stickers and a time stay with their slide through a move, a replacement and a copy', async () => {
  const { editor, draft, attachments, list } = await editorWith(
    await pictureOf(40),
    await pictureOf(50),
  );
  const stickers = [{ id: generateId(), kind: 'text', text: 'Half price' }];
  draft.changeProp(list[0].id, { stickers, duration: 10 });
  attachments.move(list[0].id, 1);
  attachments.replaceProp(list[0].id, await pictureOf(60));

  const { story } = await settled(editor);
  const slides = [{ media: { width: 50 } }, { media: { width: 60 }, stickers, duration: 10 }];
  expect(story.props).toMatchObject(slides);
  expect((await storiesOf(editor.backend).duplicate(story)).props).toMatchObject(slides);
});

test('a plain colour is listed where it plays, can be changed, and can give way to a file', async () => {
  const { editor, attachments } = await editorWith(await pictureOf(40));
  attachments.addProps([await pictureOf(50)]);
  attachments.addColour('#111111');
  const { id } = attachments.$list.get()[1];
  attachments.recolour(id, '#222222');

  const { story, list } = await settled(editor);
  expect(story.props.map(({ colour }) => colour)).toEqual([undefined, '#222222', undefined]);
  expect(list.map((row) => row.id)).toEqual(story.props.map((prop) => prop.id));
  expect((await browser.openEditor(story.id)).attachments.$list.get()[1]).toEqual(list[1]);

  attachments.replaceProp(id, await pictureOf(60));
  expect(await widthsAfterReload(editor)).toEqual([40, 60, 50]);
});

test('a poster from the first slide is no file of its own, and gives way to one', async () => {
  const { editor, draft, attachments } = await editorWith(await pictureOf(40));
  draft.change({ posterFromSlide: true });
  expect(await widthsAfterReload(editor)).toEqual([40]);
  const poster = await attachments.setPoster(await pictureOf(50));
  expect((await draft.publish()).targetUrl).toBe(poster.url);
});
