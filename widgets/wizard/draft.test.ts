import { expect, test } from 'vitest';
import { call } from '../../sdk/backend/call.ts';
import { browserForTests, until, untilSaved } from '../../test/support/browser-tabs.ts';
import { draftStory, publishStory } from '../../test/support/stories.ts';
import { serverForTests } from '../../test/support/test-server.ts';
import { Draft, differsFromPublished, isBeyondSaving } from './draft.ts';

const server = serverForTests({ env: { STORYLENS_RATE_LIMITS: 'off' } });
const browser = browserForTests(server);

const storedNames = async () =>
  (await call(browser.newTab(), 'listStories', {})).items.map(({ name }) => name);
const failureOf = async (draft: Draft) =>
  (await until(draft.$state, ({ saveError }) => saveError)).saveError;

async function savedDraft(name: string) {
  const draft = new Draft(browser.newTab());
  draft.change({ name });
  return { draft, story: await untilSaved(draft) };
}

test('a blank story stays off the server, and typing is saved once, after a pause', async () => {
  const draft = new Draft(browser.newTab());
  draft.saveChanges();
  for (const name of ['N', 'Ni', 'Night']) draft.type({ name });
  expect(browser.requests(/./)).toEqual([]);

  await untilSaved(draft);
  expect(browser.requests(/saveStory/)).toHaveLength(1);
  expect(await storedNames()).toEqual(['Night']);
});

test('what is typed while a save is on its way is saved too', async () => {
  const { draft } = await savedDraft('First');
  const release = browser.holdBack(/saveStory/);
  draft.change({ name: 'Second' });
  await expect.poll(() => browser.requests(/saveStory/)).toHaveLength(2);
  draft.change({ name: 'Third' });
  release();
  expect(await untilSaved(draft)).toMatchObject({ name: 'Third', revision: 3 });
});

test('a first save whose reply is lost makes one story, and no clash', async () => {
  const draft = new Draft(browser.newTab());
  const mend = browser.loseReplies(/saveStory/);
  draft.change({ name: 'Once' });
  expect((await failureOf(draft)).message).toContain('cannot be reached');

  mend();
  await draft.trySave();
  expect(draft.$state.get()).toMatchObject({ unsaved: false, saveError: undefined });
  expect(await storedNames()).toEqual(['Once']);
});

test.each([
  ['theirs', 'From the other tab'],
  ['mine', 'From this tab'],
])("two tabs do not overwrite each other's work unasked: keeping %s", async (keep, kept) => {
  const { draft, story } = await savedDraft('First');
  const other = new Draft(browser.newTab(), story);
  other.change({ name: 'From the other tab' });
  await untilSaved(other);

  draft.change({ name: 'From this tab' });
  expect((await failureOf(draft)).message).toContain('changed in another window');
  expect(await storedNames()).toEqual(['From the other tab']);

  await draft.resolveConflict(keep);
  expect(draft.$state.get()).toMatchObject({ fields: { name: kept }, unsaved: false });
  expect(await storedNames()).toEqual([kept]);
});

test('a story that was deleted meanwhile is not brought back', async () => {
  const { draft, story } = await savedDraft('Doomed');
  await call(browser.newTab(), 'deleteStory', { storyId: story.id });
  draft.change({ name: 'Too late' });
  expect(isBeyondSaving(await failureOf(draft))).toBe(true);
  expect(await storedNames()).toEqual([]);
});

test("a stale tab never publishes another tab's edits unseen", async () => {
  const author = server.newClient();
  const story = await publishStory(author, { name: 'First' });
  const liveName = async () => (await server.call('getStory', { storyId: story.id })).result.name;
  const [stale, other] = [new Draft(browser.newTab(), story), new Draft(browser.newTab(), story)];

  for (const [keep, published] of [
    ['mine', 'First'],
    ['theirs', 'Unseen'],
  ]) {
    await other.resolveConflict('theirs');
    other.change({ name: 'Unseen' });
    expect(differsFromPublished(other.$state.get())).toBe(true);
    await untilSaved(other);

    await expect(stale.publish()).rejects.toThrow('changed in another window');
    expect(stale.$state.get().saveError.code).toBe('aborted');
    expect(await liveName()).toBe('First');

    await stale.resolveConflict(keep);
    await stale.publish();
    expect(await liveName()).toBe(published);
    expect(differsFromPublished(stale.$state.get())).toBe(false);
  }
});

test('publishing and unpublishing count as done when only the reply was lost', async () => {
  const draft = new Draft(browser.newTab(), await draftStory(server.newClient()));
  browser.loseReplies(/(un)?publishStory/);

  expect(await draft.publish()).toMatchObject({ published: true });
  draft.change({ name: 'Changed' });
  await draft.publish();
  expect(differsFromPublished(draft.$state.get())).toBe(false);
  await draft.unpublish();
  expect(draft.$state.get().story.published).toBe(false);
});

test("a stale tab learns who can watch, and still takes another tab's edits for unseen", async () => {
  const author = server.newClient();
  const story = await publishStory(author, { name: 'First' });
  const stale = new Draft(browser.newTab(), story);
  await author.stories.unpublish(story.id);
  await author.stories.save({ storyId: story.id, name: 'Unseen' });

  await stale.catchUp();
  expect(stale.$state.get()).toMatchObject({
    fields: { name: 'First' },
    story: { published: false },
  });
  await expect(stale.publish()).rejects.toThrow('changed in another window');

  await author.stories.publish(story.id);
  await stale.catchUp();
  expect(stale.$state.get().story.published).toBe(true);
  expect(differsFromPublished(stale.$state.get())).toBe(false);
});

test("unpublishing or enabling does not make another tab's edits count as seen", async () => {
  const author = server.newClient();
  const story = await publishStory(author);
  const stale = new Draft(browser.newTab(), story);
  await author.stories.setDisabled(story.id, true);
  await author.stories.save({ storyId: story.id, name: 'Unseen' });

  expect(await stale.enable()).toMatchObject({ disabled: false });
  await stale.unpublish();
  await expect(stale.publish()).rejects.toThrow('changed in another window');
});
