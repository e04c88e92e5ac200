import { beforeAll, describe, expect, test } from 'vitest';
import type { Client } from '../../sdk/index.ts';
import { SCENES } from '../../sdk/model/documents/collections.ts';
import { isNewlyRestored } from '../../sdk/model/moderation/sanctions.ts';
import { standingOf } from '../../sdk/model/stories/story-standing.ts';
import { changeClaims } from '../../server/accounts/claims.ts';
import { findStory, writeStory } from '../../server/stories/story-records.ts';
import { codeSentTo, messagesTo, messageTo, newEmail } from '../support/accounts.ts';
import { peopleOn } from '../support/chats.ts';
import { untilWorkerRests } from '../support/jobs.ts';
import { publishStory } from '../support/stories.ts';
import { serverForTests } from '../support/test-server.ts';

const server = serverForTests({ demo: {} });
const people = peopleOn(server);

async function newManager() {
  const manager = await people.account();
  await changeClaims(server.running.services.documents, manager.userId, () => ({ manager: true }));
  return manager;
}

const newest = async (manager, status = 'open') =>
  (await manager.call('listFeedback', { status })).items[0];
const plays = async (storyId: string) =>
  (await server.call('getStory', { storyId })).status === 200;

test('managers read feedback, however it is wrapped, and close it', async () => {
  const [manager, sender] = [await newManager(), await people.account()];
  for (const input of [
    { message: ' Good ', stars: 5 },
    { feedback: { message: 'Good', stars: 5 } },
  ]) {
    await sender.call('sendFeedback', input);
    const feedback = await newest(manager);
    expect(feedback).toMatchObject({
      message: 'Good',
      details: { stars: 5 },
      sender: { label: sender.email },
    });
    await manager.call('setFeedbackStatus', { feedbackId: feedback.id, status: 'closed' });
    expect([await newest(manager), (await newest(manager, 'closed')).id]).toEqual([
      undefined,
      feedback.id,
    ]);
  }

  for (const input of [{}, { message: ' ' }, { message: 'a'.repeat(4001) }, { deep: { er: 1 } }]) {
    expect((await sender.attempt('sendFeedback', input)).status).toBe(400);
  }
  await sender.call('deleteAccount');
  expect(await newest(manager, 'closed')).toBeUndefined();
});

describe('a story that is taken down', () => {
  let manager: Client;
  beforeAll(async () => {
    manager = await people.accounts.newClient({ manager: true });
  });

  async function newStory() {
    const email = newEmail();
    const owner = await people.accounts.newClient({ creator: 'approved' }, email);
    const story = await publishStory(owner, { name: 'As published' });
    const mailed = (words: RegExp) => messageTo(server.url, email, words);
    return { email, owner, storyId: story.id, mailed };
  }

  const listed = async (storyId: string) =>
    (await manager.moderation.listTakenDownStories()).items.find(({ id }) => id === storyId);

  test('is listed and shown to managers, and comes back as it was published', async () => {
    const { email, owner, storyId, mailed } = await newStory();
    const world = async () => (await owner.worlds.get(owner.userId)).items.map(({ id }) => id);
    await manager.moderation.setStoryTakenDown(storyId, true, 'Not yours\nto show');
    await manager.moderation.setStoryTakenDown(storyId, true);
    await owner.call('saveStory', { storyId, name: 'A private edit' });

    expect([await plays(storyId), await world()]).toEqual([false, []]);
    await expect(owner.stories.publish(storyId)).rejects.toThrow('taken this story down');
    expect((await mailed(/has been taken down/)).text).toContain('> Not yours\n> to show');
    expect(await listed(storyId)).toMatchObject({
      name: 'As published',
      owner: { label: email },
      reason: 'Not yours\nto show',
      hasPublishedVersion: true,
    });
    expect(await manager.moderation.previewTakenDownStory(storyId)).toMatchObject({
      name: 'As published',
      isPreview: true,
    });

    await manager.moderation.setStoryTakenDown(storyId, false);
    await manager.moderation.setStoryTakenDown(storyId, false);
    expect(await plays(storyId), 'its link works again').toBe(true);
    const { name, url } = (await server.call('getStory', { storyId })).result;
    expect([name, await listed(storyId)]).toEqual(['As published', undefined]);
    expect((await mailed(/has been restored/)).text).toContain(`works again:\n${url}`);
    const story = await owner.call('getOwnStory', { storyId });
    expect([standingOf(story), isNewlyRestored(story, Date.now())]).toEqual(['changed', true]);
    await expect(manager.moderation.previewTakenDownStory(storyId)).rejects.toMatchObject({
      code: 'not-found',
    });

    await untilWorkerRests(server);
    expect(await world()).toEqual([storyId]);
    const mails = await messagesTo(server.url, email);
    expect(mails.filter(({ subject }) => subject.includes('has been'))).toHaveLength(2);
  });

  test('stays off the air until every reason for that has ended', async () => {
    const { owner, storyId, mailed } = await newStory();
    const { setStoryTakenDown, setUserSuspended } = manager.moderation;
    await setUserSuspended(owner.userId, true);
    await setStoryTakenDown(storyId, true);
    await mailed(/has been taken down/);
    await setUserSuspended(owner.userId, false);
    expect(await plays(storyId)).toBe(false);
    await owner.call('setStoryDisabled', { storyId, disabled: false });
    expect(await plays(storyId)).toBe(false);

    await setUserSuspended(owner.userId, true);
    await setStoryTakenDown(storyId, false);
    await mailed(/while your account is suspended/);
    expect(await plays(storyId)).toBe(false);
    await setUserSuspended(owner.userId, false);
    expect(await plays(storyId)).toBe(true);
  });

  test('does not take its plain colours away from other stories', async () => {
    const { owner, storyId } = await newStory();
    const props = [{ colour: '#336699' }];
    await owner.stories.save({ storyId, props });
    await manager.moderation.setStoryTakenDown(storyId, true);
    expect((await owner.stories.save({ props })).props).toMatchObject(props);
  });

  test('cannot come back as a copy, though an earlier copy can still be edited', async () => {
    const { owner, storyId } = await newStory();
    const duplicate = async () => owner.stories.duplicate(await owner.stories.getOwn(storyId));
    const earlier = await duplicate();
    await manager.moderation.setStoryTakenDown(storyId, true);

    await expect(duplicate()).rejects.toThrow('cannot be used in another');
    await owner.stories.save({ storyId: earlier.id, posterPath: earlier.poster.path });
    expect((await owner.stories.list()).items).toHaveLength(2);
    await manager.moderation.setStoryTakenDown(storyId, false);
    expect((await duplicate()).poster.path).toBe(earlier.poster.path);
  });

  test("is announced at the present address of a guest's account", async () => {
    const [account, guest, email] = [await people.account(), await people.guest(), newEmail()];
    await guest.confirm(account.email);
    const { id: storyId } = await guest.call('saveStory', { name: 'Draft' });
    const request = await account.call('sendChangeCode', { email });
    const code = await codeSentTo(server.url, email);
    await account.call('confirmChange', { email, code, ...request });

    await manager.moderation.setStoryTakenDown(storyId, true);
    await manager.moderation.setUserSuspended(guest.userId, true);
    await messageTo(server.url, email, /has been taken down/);
    expect((await messageTo(server.url, email, /are suspended/)).text).toContain('the guest in');
    expect(JSON.stringify(await messagesTo(server.url, account.email))).not.toContain('manager');
    await manager.moderation.setUserSuspended(guest.userId, false);
  });

  test('as an earlier release stored it, with no scene and no report, is restored as a draft', async () => {
    const { owner, storyId, mailed } = await newStory();
    await server.running.services.documents.transact(async (transaction) => {
      const story = await findStory(transaction, storyId);
      const marks = { takenDown: true, published: false, publishedRevision: undefined };
      writeStory(transaction, { ...story, ...marks });
      transaction.delete(SCENES, storyId);
    });

    expect(await listed(storyId)).toMatchObject({ hasPublishedVersion: false });
    expect((await manager.moderation.previewTakenDownStory(storyId)).slides).toHaveLength(1);
    await manager.moderation.setStoryTakenDown(storyId, false);
    await mailed(/Publish it to make its link work/);
    expect(await plays(storyId)).toBe(false);
    await owner.stories.publish(storyId);
    expect(await plays(storyId)).toBe(true);
  });
});

test('reports outlive their sender, with nothing of the sender in them', async () => {
  const [manager, reporter, offender] = [
    await newManager(),
    await people.account(),
    server.newClient(),
  ];
  const { id: storyId, userId: accusedId } = await publishStory(offender);
  const { chatId } = await offender.call('sendMessage', {
    recipientId: reporter.userId,
    message: 'Rude',
  });
  await reporter.call('sendMessage', { recipientId: accusedId, message: 'I am Jo' });
  await reporter.call('reportChat', { chatId, reason: 'I am Jo' });
  await reporter.call('reportStory', { storyId, reason: 'I am Jo' });
  await reporter.call('deleteAccount');

  const { items } = await manager.call('listFeedback', {});
  const reports = items.filter((report) => report.accusedId === accusedId);
  expect(reports.toSorted((one, other) => one.kind.localeCompare(other.kind))).toMatchObject([
    { kind: 'chat', userId: '', excerpt: [{ fromAccused: true, message: 'Rude' }] },
    { kind: 'story', userId: '', storyId, accused: { suspended: false } },
  ]);
  expect(JSON.stringify(reports)).not.toMatch(
    new RegExp(`Jo|${reporter.userId}|${reporter.email}`),
  );
});

test("a guest's reported chat is held against its own account, not whoever signs in there", async () => {
  const [manager, reporter, offender, newcomer] = await Promise.all([
    newManager(),
    people.guest(),
    people.account(),
    people.account(),
  ]);
  const guest = await people.guest();
  await guest.confirm(offender.email);
  const { chatId } = await guest.write(reporter, 'Rude');
  await reporter.call('reportChat', { chatId });
  await guest.signInWith(await people.accounts.tokenFor(newcomer.email));

  const report = await newest(manager);
  expect(report).toMatchObject({ accusedId: offender.userId, accused: { label: offender.email } });
  await offender.call('deleteAccount');
  expect(await newest(manager)).toEqual({
    ...report,
    accusedId: guest.userId,
    accused: undefined,
  });
});

test('a reported chat shows its messages, and its writer can be suspended and let back', async () => {
  const [manager, reporter, offender] = [
    await newManager(),
    await people.guest(),
    server.newClient(),
  ];
  const { id: storyId } = await publishStory(offender);
  const rude = { recipientId: reporter.userId, message: 'Rude' };
  const { chatId } = await offender.call('sendMessage', rude);
  await reporter.call('reportChat', { chatId });
  // The report follows them into their account.
  const { email } = await people.account();
  await offender.auth.signInWithToken(await people.accounts.tokenFor(email));

  const { accusedId: userId, excerpt } = await newest(manager);
  expect(excerpt).toEqual([{ fromAccused: true, message: 'Rude' }]);
  await manager.call('setUserSuspended', { userId, suspended: true });

  await expect(offender.call('sendMessage', rude)).rejects.toThrow('has been suspended');
  const token = await people.accounts.tokenFor(email);
  expect((await server.call('signIn', { token })).error.message).toContain('has been suspended');
  expect([await plays(storyId), (await newest(manager)).accused.suspended]).toEqual([false, true]);
  const suspended = async () => (await manager.call('listSuspendedUsers', {})).items;
  expect(await suspended()).toEqual([{ id: expect.any(String), label: email }]);

  await manager.call('setUserSuspended', { userId: (await suspended())[0].id, suspended: false });
  expect(await suspended()).toEqual([]);
  await offender.call('sendMessage', rude);
  expect(await plays(storyId)).toBe(true);
  const self = { userId: manager.userId, suspended: true };
  expect((await manager.attempt('setUserSuspended', self)).status).toBe(400);
});
