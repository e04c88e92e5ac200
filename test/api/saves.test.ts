import { afterEach, beforeAll, describe, expect, test, vi } from 'vitest';
import { contract } from '../../sdk/contract/index.ts';
import { generateId } from '../../sdk/model/documents/ids.ts';
import { readAll } from '../../server/ports/drain.ts';
import { accountsOn } from '../support/accounts.ts';
import { loseReplyTo } from '../support/lost-replies.ts';
import { publishStory } from '../support/stories.ts';
import { serverForTests } from '../support/test-server.ts';
import { READS, REPEATABLE } from './saves/repeatable.ts';
import { CREATES, CREATES_ONCE, EDITS } from './saves/rows.ts';

const server = serverForTests({ demo: {}, env: { STORYLENS_RATE_LIMITS: 'off' } });
const MUG = { name: 'Mug', stock: 1, draw: 'first-come' };
const STALE = { code: 'aborted' };
const newText = () => `t${generateId().slice(0, 12)}`;
const scene = {};

beforeAll(async () => {
  const owner = await accountsOn(server).newClient({ manager: true, creator: 'approved' });
  const visitor = server.newClient();
  await visitor.auth.ensureUser();
  const { id: storyId } = await publishStory(owner);
  const tp = generateId();
  await owner.stories.save({ storyId, touchpoints: [{ id: tp, kind: 'message', label: 'Ask' }] });
  await owner.stories.publish(storyId);
  Object.assign(scene, { owner, visitor, storyId, tp });
  scene.readAll = (path) => readAll(server.running.services.documents, { from: { path } });
});
afterEach(() => vi.restoreAllMocks());

test('every operation says what a second call of it does', () => {
  const saving = new Set(Object.keys({ ...CREATES, ...CREATES_ONCE, ...EDITS }));
  const changing = Object.keys(contract).filter((name) => !READS.test(name));
  expect([...saving, ...REPEATABLE].sort()).toEqual(changing.sort());
});

test('what is declared with `creates` or `edits`, or is named so, has its row', () => {
  const taking = (field) =>
    Object.keys(contract).filter((name) => contract[name].input.shape?.[field]);
  expect(taking('saveId').filter((name) => !CREATES[name] && !EDITS[name])).toEqual([]);
  // Publishing changes no content, and the stories' tests refuse a stale one.
  expect(taking('revision').filter((name) => !EDITS[name])).toEqual(['publishStory']);
  expect(REPEATABLE.filter((name) => /^(save|duplicate)/.test(name))).toEqual([]);
});

test.each(Object.keys(CREATES))('%s makes one thing of all the tries of a save', async (name) => {
  const { send, list, isFinal } = await CREATES[name](scene);
  let known = await list();
  async function made() {
    const before = known;
    known = await list();
    expect(known).toEqual(expect.arrayContaining(before));
    return known.filter((text, index) => !before.includes(text) || known.indexOf(text) < index);
  }

  loseReplyTo(name);
  await send(newText());
  expect(await made(), 'the client sends it again').toHaveLength(1);

  const tapped = [newText(), generateId()];
  await Promise.all([send(...tapped), send(...tapped)]);
  expect(await made(), 'a double tap').toHaveLength(1);

  const [saveId, corrected] = [generateId(), newText()];
  loseReplyTo(name, 2);
  await expect(send(newText(), saveId)).rejects.toMatchObject({ code: 'unavailable' });
  await send(corrected, saveId);
  expect(await made(), 'the person saves again').toEqual([
    isFinal ? expect.any(String) : corrected,
  ]);
});

test.each(Object.keys(CREATES_ONCE))('%s answers each try of one request alike', async (name) => {
  const { send, list } = await CREATES_ONCE[name](scene);
  const id = generateId();
  const [first, second] = await Promise.all([send(id), send(id)]);
  expect([second, await send(id)]).toEqual([first, first]);
  await expect(send(generateId())).rejects.toThrow(/already/i);
  expect(await list()).toHaveLength(1);
});

test.each(Object.keys(EDITS))('%s knows what it edited', async (name) => {
  const { send, read } = await EDITS[name](scene);
  const openForm = async () => ({ revision: (await read()).revision, saveId: generateId() });
  const [mine, theirs] = [await openForm(), await openForm()];

  const [first, corrected] = [newText(), newText()];
  await Promise.all([send(first, mine), send(first, mine)]);
  await send(corrected, mine);
  await expect(send(newText(), theirs)).rejects.toMatchObject(STALE);
  expect((await read()).text).toBe(corrected);

  const rivals = [await openForm(), await openForm()];
  const outcomes = await Promise.allSettled(rivals.map((form) => send(newText(), form)));
  expect(outcomes.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
  await expect(send(newText(), mine)).rejects.toMatchObject(STALE);

  // A released client gives no revision. It overwrites, and open forms learn of it.
  const [open, blind] = [await openForm(), newText()];
  await send(blind, {});
  await expect(send(newText(), open)).rejects.toMatchObject(STALE);
  expect((await read()).text).toBe(blind);
});

test('a prize without codes, which nothing else tells from a second one, is added once', async () => {
  const { promotions, prizes } = scene.owner;
  const { id } = await promotions.save({ name: 'Autumn' });
  loseReplyTo('savePrize');
  await prizes.save(id, MUG);
  expect((await promotions.getOwn(id)).prizes).toHaveLength(1);
});

describe('an older form', () => {
  test('does not delete the coupon codes added since', async () => {
    const { promotions, prizes } = scene.owner;
    const { id } = await promotions.save({ name: 'Autumn' });
    const { id: prizeId, revision } = await prizes.save(id, { ...MUG, codes: ['A1'] });
    await prizes.save(id, { ...MUG, prizeId, revision, codes: ['A1', 'B2'] });
    await expect(
      prizes.save(id, { ...MUG, prizeId, revision, codes: ['A1'] }),
    ).rejects.toMatchObject(STALE);
    expect((await promotions.getOwn(id)).prizes[0].codes).toEqual(['A1', 'B2']);
  });

  test.each([
    [
      'enable a disabled promotion',
      (promotionId) => scene.owner.promotions.save({ promotionId, disabled: true }),
    ],
    ['reopen an ended promotion', (promotionId) => scene.owner.promotions.end(promotionId)],
  ])('does not %s', async (_name, change) => {
    const { id: promotionId, revision } = await scene.owner.promotions.save({ name: 'Autumn' });
    await change(promotionId);
    const form = { promotionId, revision, disabled: false, end: 0 };
    await expect(scene.owner.promotions.save(form)).rejects.toMatchObject(STALE);
  });

  test('does not bring back a deleted category', async () => {
    const { categories } = scene.owner;
    const { id, name, revision } = await categories.save({ name: newText() });
    await categories.delete(id);
    await expect(categories.save({ id, name, revision })).rejects.toThrow('has been deleted');
  });
});

describe('a late try of a create', () => {
  test('leaves alone what was edited since', async () => {
    const { promotions } = scene.owner;
    const form = { name: 'Autumn', saveId: generateId() };
    const { id: promotionId } = await promotions.save(form);
    await promotions.save({ promotionId, name: 'Edited' });
    await expect(promotions.save(form)).rejects.toMatchObject(STALE);
  });

  test('with another story code replaces the first, and with the same is not refused', async () => {
    const { owner, storyId } = scene;
    const form = { isNew: true, saveId: generateId() };
    for (const code of ['WINDOW', 'WINDOW', 'COUNTER'])
      await owner.storyCodes.set(storyId, { ...form, code });
    const codes = (await owner.storyCodes.list(storyId)).items.map(({ id }) => id);
    expect(codes.filter((code) => /WINDOW|COUNTER/.test(code))).toEqual(['COUNTER']);
  });
});

test("one person's saveId does not reach another's feedback, and is no part of it", async () => {
  const { owner, visitor } = scene;
  const [saveId, message] = [generateId(), newText()];
  await visitor.call('sendFeedback', { feedback: { message }, saveId });
  await owner.call('sendFeedback', { message, saveId });
  const filed = (await owner.moderation.listFeedback()).items.filter(
    (it) => it.message === message,
  );
  expect(filed.map(({ details }) => details)).toEqual([{}, {}]);
  await expect(visitor.moderation.sendFeedback({ message: '' })).rejects.toThrow('Write something');
});
