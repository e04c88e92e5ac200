import { expect, test } from 'vitest';
import { changeClaims } from '../../server/accounts/claims.ts';
import { peopleOn } from '../support/chats.ts';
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

test('a reported story can be taken down, and published again only once it is restored', async () => {
  const [manager, author] = [await newManager(), server.newClient()];
  const { id: storyId } = await publishStory(author);
  await (await people.shopGuest()).call('reportStory', { storyId, reason: 'Not theirs' });
  await manager.call('setStoryTakenDown', { storyId, takenDown: true });

  expect(await newest(manager)).toMatchObject({
    message: 'Not theirs',
    story: { takenDown: true },
  });
  expect(await plays(storyId)).toBe(false);
  await expect(author.stories.publish(storyId)).rejects.toThrow('taken this story down');

  await manager.call('setStoryTakenDown', { storyId, takenDown: false });
  await author.stories.publish(storyId);
  expect(await plays(storyId)).toBe(true);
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

  await manager.call('setUserSuspended', { userId, suspended: false });
  await offender.call('sendMessage', rude);
  expect(await plays(storyId)).toBe(true);
  const self = { userId: manager.userId, suspended: true };
  expect((await manager.attempt('setUserSuspended', self)).status).toBe(400);
});
