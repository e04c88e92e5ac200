import { afterEach, expect, test, vi } from 'vitest';
import { generateId } from '../../sdk/model/documents/ids.ts';
import { SUBSCRIBERS } from '../../server/events/emit.ts';
import { JOBS } from '../../server/jobs/job.ts';
import { readAll } from '../../server/ports/drain.ts';
import { dayCounts } from '../../server/reports/report-records.ts';
import { newEmail } from '../support/accounts.ts';
import { stopClockAt } from '../support/clock.ts';
import { rollUpNow } from '../support/jobs.ts';
import { promotionsOn } from '../support/promotions.ts';
import { publishStory } from '../support/stories.ts';
import { serverForTests } from '../support/test-server.ts';

const server = serverForTests({ demo: {}, env: { STORYLENS_RATE_LIMITS: 'off' } });
const { account } = promotionsOn(server);
const STORY_EVENTS = { path: 'storyEvents' };

const heard = [];
const hearEverything = (writer, event) => writer.afterCommit(() => heard.push(event));
SUBSCRIBERS.push(new Proxy({}, { get: () => hearEverything }));

afterEach(() => vi.useRealTimers());

async function waitingFor(ownerId: string) {
  const events = await readAll(server.running.services.documents, { from: STORY_EVENTS });
  return events.filter((event) => event.ownerId === ownerId);
}

async function newPromotion(owner) {
  const { id } = await owner.call('savePromotion', { name: 'Draw', asksMarketing: true });
  await owner.call('savePrize', { promotionId: id, name: 'Pot', stock: 1, draw: 'first-come' });
  return id;
}

test('one more subscriber hears what happens to an owner, once, by whom, and by ids alone', async () => {
  const email = newEmail();
  const [owner, visitor] = [await account(), await account(email)];
  const [ownerId, visitorId] = [await owner.auth.ensureUser(), await visitor.auth.ensureUser()];
  await publishStory(owner);
  const promotionId = await newPromotion(owner);

  const entry = { promotionId, entryId: generateId(), name: 'Zoë Private', marketing: true };
  await visitor.call('enterPromotion', entry);
  const { gift } = await visitor.call('enterPromotion', entry);
  await visitor.call('sendMessage', { recipientId: ownerId, message: 'Private words' });
  await owner.call('checkGift', { promotionId, code: gift.code });
  await owner.call('redeemGift', { promotionId, code: gift.code });
  await visitor.call('deleteAccount', {});

  const events = heard.filter((event) => event.ownerId === ownerId);
  expect(events.map(({ type, personId }) => [type, personId])).toEqual([
    ['story.edited', ownerId],
    ['story.published', ownerId],
    ['promotion.enabled', ownerId],
    ['promotion.edited', ownerId],
    ['entry.created', visitorId],
    ['subscriber.added', visitorId],
    ['prize.won', visitorId],
    ['message.received', visitorId],
    ['gift.redeemed', ownerId],
    ['subscriber.removed', undefined],
  ]);
  expect(JSON.stringify(events)).not.toMatch(new RegExp(`Private|${email}`));
});

test("a waiting event names no visitor, and a deleted owner's is dropped", async () => {
  const [owner, visitor] = [server.newClient(), server.newClient()];
  const { id: storyId, userId: ownerId } = await publishStory(owner);
  const visitorId = await visitor.auth.ensureUser();
  stopClockAt(Date.now());
  await visitor.call('addMyStory', { storyId });
  expect(await waitingFor(ownerId)).toMatchObject([{ kind: 'view', viewer: 'new' }]);
  expect(JSON.stringify(await waitingFor(ownerId))).not.toContain(visitorId);

  await owner.call('deleteAccount', {});
  await rollUpNow(server, ownerId);
  const counts = await readAll(server.running.services.documents, { from: dayCounts(ownerId) });
  expect([await waitingFor(ownerId), counts]).toEqual([[], []]);
});

test("an entry counts for no story but its owner's, and no code but that story's", async () => {
  const owner = await account();
  const [own, foreign] = [await publishStory(owner), await publishStory(server.newClient())];
  const promotionId = await newPromotion(owner);
  for (const { id: storyId } of [own, foreign]) {
    const entry = { promotionId, entryId: generateId(), storyId, code: 'ELSEWHERE' };
    await (await account()).call('enterPromotion', entry);
  }
  await rollUpNow(server, own.userId);
  expect(await owner.call('getReport', {})).toMatchObject({
    stories: [{ id: own.id, entries: 1 }],
    codes: [],
  });
});

test('an entry counts for its story and code as they were when it was made', async () => {
  const owner = await account();
  const { id: storyId, userId: ownerId } = await publishStory(owner);
  const { id: code } = await owner.call('setStoryCode', { storyId });
  const entry = { promotionId: await newPromotion(owner), entryId: generateId(), storyId, code };
  const visitor = await account();
  stopClockAt(Date.now());
  await visitor.call('enterPromotion', entry);
  await owner.call('deleteStoryCode', { code });
  await owner.call('unpublishStory', { storyId });
  expect(await waitingFor(ownerId)).toHaveLength(1);

  await rollUpNow(server, ownerId);
  const counts = await readAll(server.running.services.documents, { from: dayCounts(ownerId) });
  expect(counts).toMatchObject([{ storyId, code, counts: { entries: 1 } }]);
});

test('a view that the released version queued is counted by the job that it queued', async () => {
  const owner = server.newClient();
  const { id: storyId, userId: ownerId } = await publishStory(owner);
  const [input, time] = [{ ownerId, shard: 0 }, Date.now()];
  await server.running.services.documents.transact(async (transaction) => {
    transaction.set(STORY_EVENTS, { id: generateId(), kind: 'view', storyId, time, ...input });
    const job = { type: 'rollUpEvents', lane: 'quick', attempts: 0, dueAt: time };
    transaction.set(JOBS, { id: generateId(), input, ...job });
  });
  await expect.poll(async () => (await owner.call('getReport', {})).totals.views).toBe(1);
});
