import { inflateSync } from 'node:zlib';
import jsQR from 'jsqr';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { qrShape, qrSvg } from '../../sdk/model/links/qr-code.ts';
import { accountsOn } from '../support/accounts.ts';
import { rollUpNow } from '../support/jobs.ts';
import { bytesOf, makePicture, plainPicture } from '../support/media-fixtures.ts';
import { draftStory, publishStory, upload } from '../support/stories.ts';
import { serverForTests } from '../support/test-server.ts';

const server = serverForTests({ demo: {}, env: { STORYLENS_RATE_LIMITS: 'off' } });
const accounts = accountsOn(server);
const opens = async (code: string) =>
  (await server.call('findStoryCode', { code })).result?.storyId;

async function authorWithStory() {
  const author = server.newClient();
  const { id: storyId } = await publishStory(author);
  return {
    author,
    storyId,
    setCode: (fields = {}) => author.call('setStoryCode', { storyId, ...fields }),
  };
}

test('a story has generated and chosen codes, each with a label, and they open it while it is on the air', async () => {
  const { author, storyId, setCode } = await authorWithStory();
  const generated = await setCode({ label: 'Window' });
  await setCode({ code: ' high-street 1 ' });
  await setCode({ code: 'HIGHSTREET1', label: 'High Street' });

  const { items } = await author.call('listStoryCodes', { storyId });
  expect(items.map(({ id, label }) => [id, label])).toEqual([
    [generated.id, 'Window'],
    ['HIGHSTREET1', 'High Street'],
  ]);
  expect([await opens(generated.id.toLowerCase()), await opens('high street 1')]).toEqual([
    storyId,
    storyId,
  ]);

  await author.stories.setDisabled(storyId, true);
  expect(await opens(generated.id)).toBeUndefined();
  await expect(setCode({ code: 'é' })).rejects.toMatchObject({ details: { field: 'code' } });
});

test('a code opens the lens if its owner chooses, and only where the lens can find the poster', async () => {
  const { author, storyId, setCode } = await authorWithStory();
  const { id: code } = await setCode();
  const follow = () => author.storyCodes.follow(code);
  expect(await follow()).toEqual({ code, storyId });

  await setCode({ code, opens: 'lens' });
  // A wizard that knows no such choice leaves it as it is.
  expect(await setCode({ code, label: 'Door' })).toMatchObject({ label: 'Door', opens: 'lens' });
  expect(await follow()).toEqual({ code, storyId, opens: 'lens' });
  await setCode({ code, opens: 'story' });
  expect(await follow()).toEqual({ code, storyId });

  await setCode({ code, opens: 'lens' });
  const { id: nextId } = await publishStory(author);
  await author.stories.save({
    storyId,
    showUntil: 1,
    fallback: { kind: 'story', storyId: nextId },
  });
  await author.stories.publish(storyId);
  expect(await follow()).toEqual({ code, storyId: nextId });

  const slides = { posterFromSlide: true, props: [{ colour: '#204060' }] };
  const { id: bareId } = await author.stories.publish((await author.stories.save(slides)).id);
  await setCode({ storyId: bareId, code, move: true, opens: 'lens' });
  expect(await follow()).toEqual({ code, storyId: bareId });
  await expect(setCode({ opens: 'camera' })).rejects.toMatchObject({ details: { field: 'opens' } });
});

test('of two who choose a code at once, one gets it', async () => {
  const rivals = [await authorWithStory(), await authorWithStory()];
  const outcomes = await Promise.allSettled(rivals.map(({ setCode }) => setCode({ code: 'RACE' })));
  expect(outcomes.map(({ reason }) => reason?.code).sort()).toEqual(['already-exists', undefined]);
});

test('a stale window neither deletes a code from another story, nor brings one back', async () => {
  const { author, storyId, setCode } = await authorWithStory();
  const { id: otherId } = await publishStory(author);
  const relabel = () => setCode({ code: 'STALE', label: 'Window', isEdit: true });
  await setCode({ code: 'STALE' });
  expect(await relabel()).toMatchObject({ label: 'Window' });

  await setCode({ storyId: otherId, code: 'STALE', move: true });
  await author.storyCodes.delete('STALE', storyId);
  await expect(relabel()).rejects.toThrow('deleted, or moved');
  expect(await opens('STALE')).toBe(otherId);

  const stranger = await authorWithStory();
  await expect(stranger.author.storyCodes.delete('STALE', otherId)).rejects.toMatchObject({
    code: 'not-found',
  });
  await stranger.author.storyCodes.delete('STALE', stranger.storyId);
  expect(await opens('STALE')).toBe(otherId);

  // Twice, as after a lost reply.
  await author.storyCodes.delete('STALE', otherId);
  await author.storyCodes.delete('STALE', otherId);
  await expect(relabel()).rejects.toThrow('deleted, or moved');
  expect(await opens('STALE')).toBeUndefined();
});

test("a printed code never comes to open a stranger's story, but its owner can move it", async () => {
  const [first, stranger] = [await authorWithStory(), await authorWithStory()];
  const isTaken = () => expect(stranger.setCode({ code: 'WALL' })).rejects.toThrow('taken');
  await first.setCode({ code: 'WALL' });
  await first.author.call('deleteStoryCode', { code: 'wall' });
  expect(await opens('WALL')).toBeUndefined();
  await isTaken();

  await first.author.auth.signInWithToken(await accounts.tokenFor());
  const { id: storyId } = await publishStory(first.author);
  await first.setCode({ storyId, code: 'WALL' });
  expect(await opens('WALL')).toBe(storyId);

  await first.author.account.delete();
  await isTaken();
});

test('adding a code that the story has is refused, and its label stays', async () => {
  const { setCode } = await authorWithStory();
  await setCode({ code: 'TWICE', label: 'Window', isNew: true });
  await expect(setCode({ code: 'twice', label: 'Door', isNew: true })).rejects.toThrow('already');
  expect((await setCode({ code: 'TWICE' })).label).toBe('Window');
});

test("an owner moves a code once they have agreed to, and each story's report keeps its label", async () => {
  const owner = await accounts.newClient();
  const ids = {};
  for (const name of ['Spring', 'Summer', 'Autumn', 'Winter'])
    ids[name] = (await publishStory(owner, { name })).id;
  async function hang(name: string, fields = {}) {
    const input = { storyId: ids[name], code: 'BUSSTOP' };
    await owner.call('setStoryCode', { ...input, ...fields });
    await server.call('addMyStory', input);
    expect(await opens('BUSSTOP')).toBe(ids[name]);
  }

  await hang('Spring', { label: 'Bus stop' });
  await expect(hang('Summer')).rejects.toMatchObject({
    message: 'That code opens “Spring”.',
    details: { field: 'code', confirmWith: 'move' },
  });
  const stranger = await authorWithStory();
  await expect(stranger.setCode({ code: 'BUSSTOP', move: true })).rejects.toThrow('taken');

  await hang('Summer', { move: true });
  await owner.call('deleteStoryCode', { code: 'BUSSTOP' });
  await hang('Autumn', { label: 'Library' });
  await owner.stories.delete(ids.Autumn);
  await hang('Winter');

  await rollUpNow(server, owner.userId);
  const { codes } = await owner.call('getReport', {});
  expect(Object.fromEntries(codes.map(({ storyName, label }) => [storyName, label]))).toEqual({
    Spring: 'Bus stop',
    Summer: 'Bus stop',
    'Deleted story': 'Library',
    Winter: '',
  });
  const listed = await owner.call('listStoryCodes', { storyId: ids.Winter });
  expect(JSON.stringify(listed)).not.toContain(ids.Spring);
});

test('the PDF of a published story has the published poster', async () => {
  const { author, storyId, setCode } = await authorWithStory();
  const { id: code } = await setCode();
  const posterPath = await upload(author, await makePicture(plainPicture(60, 90).jpeg()));
  await author.media.process(posterPath);
  await author.stories.save({ storyId, posterPath });
  async function printed() {
    const pdf = (await bytesOf(await author.storyCodes.print(code, 'a4'))).toString('latin1');
    const { poster } = await author.call('listStoryCodes', { storyId });
    const [{ isReplaced }] = (await author.call('previewSheets', { storyId })).posters;
    return [Number(/\/Width (\d+)/.exec(pdf)[1]), poster.width, isReplaced];
  }

  expect(await printed()).toEqual([400, 400, true]);
  await author.stories.publish(storyId);
  expect(await printed()).toEqual([60, 60, undefined]);
});

test('a story has at most twenty', async () => {
  const { setCode } = await authorWithStory();
  for (let count = 0; count < 20; count++) await setCode();
  await expect(setCode()).rejects.toThrow('20 codes');
});

test('a QR reader gets the link from the SVG', async () => {
  const link = 'https://stories.example/c/SHOP1';
  const pixels = await sharp(Buffer.from(qrSvg(link)), { density: 600 })
    .resize(300, 300)
    .ensureAlpha()
    .raw()
    .toBuffer();
  expect(jsQR(new Uint8ClampedArray(pixels), 300, 300).data).toBe(link);
});

test.each([
  ['a4', '595.28 841.89'],
  ['a3', '841.89 1190.55'],
  ['letter', '612 792'],
])('the %s PDF is one page with the poster, the code and its QR code', async (paper, size) => {
  const author = server.newClient();
  const { id: storyId } = await draftStory(author, { name: '駅 (Zoë)' });
  const { id: code } = await author.call('setStoryCode', { storyId });
  const pdf = (await bytesOf(await author.storyCodes.print(code, paper))).toString('latin1');
  expect(pdf.match(/\/MediaBox \[.*?\]/g)).toEqual([`/MediaBox [0 0 ${size}]`]);
  expect(pdf).toMatch(/\/Width 400\s+\/Height 600/);

  expect(pdf.match(/\/FontFile2/g)).toHaveLength(2);

  const streams = [...pdf.matchAll(/\/FlateDecode\s*>>\s*stream\n(.*?)\nendstream/gs)];
  const drawn = streams
    .map(([, stream]) => inflateSync(Buffer.from(stream, 'latin1')).toString())
    .join('\n');
  const lines = [...drawn.matchAll(/\/ActualText \((.*)\)/g)].map(([, text]) => text);
  expect(lines).toEqual(['Scan to watch', `or go to ${new URL(server.url).host} and enter`, code]);
  const modules = [...drawn.matchAll(/^(\d+ \d+) m$/gm)].map(([, corner]) => `M${corner}h1v1h-1z`);
  expect(modules.join('')).toBe(qrShape(author.storyCodes.link(code)).path);
});
