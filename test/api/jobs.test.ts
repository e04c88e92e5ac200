import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { MEDIA } from '../../sdk/model/documents/collections.ts';
import { generateId } from '../../sdk/model/documents/ids.ts';
import { SECOND_MS } from '../../sdk/model/time/durations.ts';
import { changeNoticeJob } from '../../server/codes/change-codes.ts';
import { FAILED_JOBS } from '../../server/jobs/failed-jobs.ts';
import { enqueue, JOBS } from '../../server/jobs/job.ts';
import { LANES } from '../../server/jobs/lanes.ts';
import { indexJob } from '../../server/lens/index-job.ts';
import { originalKey } from '../../server/media/media-records.ts';
import { outputKeysJob } from '../../server/media/missing-files.ts';
import { readAll } from '../../server/ports/drain.ts';
import { RefusalError } from '../../server/ports/refusal.ts';
import { idFor } from '../../server/secrets.ts';
import { accountsOn, codeSentTo, messagesTo, messageTo, newEmail } from '../support/accounts.ts';
import { afterJobsOf, untilWorkerRests } from '../support/jobs.ts';
import { bytesOf, makePicture, makeVideo } from '../support/media-fixtures.ts';
import { promotionsOn } from '../support/promotions.ts';
import { recordLog } from '../support/record-log.ts';
import { draftStory, upload, uploadAndProcess } from '../support/stories.ts';
import { serverForTests } from '../support/test-server.ts';

const server = serverForTests({
  demo: {},
  env: { STORYLENS_RATE_LIMITS: 'off', STORYLENS_LOG: 'silent' },
});
const accounts = accountsOn(server);
const promotions = promotionsOn(server);
const services = () => server.running.services;

function replaceMail(send: () => Promise<void>) {
  const sending = vi.spyOn(services().messenger, 'email').mockImplementation(send);
  onTestFinished(() => sending.mockRestore());
  return sending;
}

/** Accounts that each win at once when `win` is called. */
async function winnersToBe(count: number, { spare = 0 } = {}) {
  const { enter } = await promotions.run({}, { stock: count + spare });
  const emails = Array.from({ length: count }, newEmail);
  const winners = await Promise.all(emails.map((email) => promotions.account(email)));
  async function win() {
    for (const winner of winners) await enter({}, winner);
  }
  return { emails, win, enter };
}

describe("a winner's mail", () => {
  test('that hangs holds up no poster', async () => {
    const { win } = await winnersToBe(3);
    const hangUps = [];
    const sending = replaceMail(() => new Promise((resolve) => hangUps.push(resolve)));
    await win();
    await expect.poll(() => sending.mock.calls.length).toBe(3);

    expect((await uploadAndProcess(server.newClient(), await makePicture())).kind).toBe('image');
    for (const hangUp of hangUps) hangUp();
    await untilWorkerRests(server);
  });

  test("that hangs holds up no other winner's text message", async () => {
    const { perOwner } = LANES.mail;
    const { win, enter } = await winnersToBe(perOwner, { spare: 1 });
    const [texted, phone] = [server.newClient(), '+14155550132'];
    await texted.auth.ensureUser();
    const request = await texted.call('sendContactCode', { phone });
    const code = await codeSentTo(server.url, phone);
    await texted.call('confirmContact', { phone, code, ...request });

    const hangUps = [];
    replaceMail(() => new Promise((resolve) => hangUps.push(resolve)));
    await win();
    await expect.poll(() => hangUps.length).toBe(perOwner);
    await enter({}, texted);

    expect((await messageTo(server.url, phone, /you won/)).text).toContain('Your prize');
    for (const hangUp of hangUps) hangUp();
    await untilWorkerRests(server);
  });

  test('goes out within a minute of a short outage', async () => {
    const { emails, win } = await winnersToBe(1);
    const sending = replaceMail(() => Promise.reject(new Error('Down')));
    await win();
    while (sending.mock.calls.length < 4) await afterJobsOf(server, 8 * SECOND_MS);
    sending.mockRestore();

    await afterJobsOf(server, 40 * SECOND_MS);
    expect(await messagesTo(server.url, emails[0])).toContainEqual(
      expect.objectContaining({ subject: expect.stringContaining('you won') }),
    );
  });

  test('that is refused is tried once, and sent when a manager retries it', async () => {
    const manager = await accounts.newClient({ manager: true });
    const { emails, win } = await winnersToBe(1);
    const sending = replaceMail(() => Promise.reject(new RefusalError('550')));
    await win();
    await afterJobsOf(server, 10 * SECOND_MS);
    expect(sending).toHaveBeenCalledOnce();
    sending.mockRestore();

    const { items } = await manager.failedJobs.list();
    expect(items).toMatchObject([{ type: 'announceGift', state: 'refused', canRetry: true }]);
    await Promise.all([1, 2].map(() => manager.failedJobs.retry(items[0].id)));
    await messageTo(server.url, emails[0], /you won/);
    await untilWorkerRests(server);
    const wins = (await messagesTo(server.url, emails[0])).filter(({ text }) => /won/.test(text));
    expect([wins.length, (await manager.failedJobs.list()).items]).toEqual([1, []]);
  });
});

test('a job that a manager retries stays listed until it has worked', async () => {
  const manager = await accounts.newClient({ manager: true });
  const listed = async () => (await manager.failedJobs.list()).items;
  const { win } = await winnersToBe(1);
  const sending = replaceMail(() => Promise.reject(new RefusalError('550')));
  await win();
  await expect.poll(listed).toMatchObject([{ state: 'refused' }]);

  const failures = [];
  sending.mockImplementation(() => new Promise((_resolve, reject) => failures.push(reject)));
  await manager.failedJobs.retry((await listed())[0].id);
  expect(await listed()).toMatchObject([{ state: 'retrying', attempts: 0 }]);
  await expect.poll(() => failures).toHaveLength(1);
  failures[0](new Error('Down'));
  await expect.poll(listed).toMatchObject([{ state: 'retrying', attempts: 1, reason: 'Down' }]);

  sending.mockRestore();
  for (const fail of failures) fail(new Error('Down'));
  await afterJobsOf(server, 10 * SECOND_MS);
  expect(await listed()).toEqual([]);
});

test('a failed job keeps no address, and so cannot be retried', async () => {
  const manager = await accounts.newClient({ manager: true });
  const { documents } = services();
  replaceMail(() => Promise.reject(new RefusalError('550')));
  const notice = { to: newEmail(), newAddress: newEmail(), host: server.url };
  await documents.transact(async (transaction) => enqueue(transaction, changeNoticeJob, notice));
  await untilWorkerRests(server);

  expect(JSON.stringify(await readAll(documents, { from: FAILED_JOBS }))).not.toContain('@');
  const [failed] = (await manager.failedJobs.list()).items;
  expect(failed).toMatchObject({ type: changeNoticeJob.name, canRetry: false });
  await expect(manager.failedJobs.retry(failed.id)).rejects.toMatchObject({
    code: 'failed-precondition',
  });
});

test('a picture that was given up is prepared when a manager retries it', async () => {
  const manager = await accounts.newClient({ manager: true });
  const client = server.newClient();
  const path = await upload(client, await makePicture());
  const reading = vi.spyOn(services().files, 'withLocalFile').mockRejectedValue(new Error('EIO'));
  const stateNow = async () => (await client.call('getMedia', { path })).state;
  while ((await stateNow()) !== 'failed') await afterJobsOf(server, 20 * SECOND_MS);
  await untilWorkerRests(server);
  reading.mockRestore();

  const { items } = await manager.failedJobs.list();
  await manager.failedJobs.retry(items.find(({ type }) => type === 'processPicture').id);
  await untilWorkerRests(server);
  expect(await stateNow()).toBe('ready');
});

test("a creator's publishes share one rebuild of their index", async () => {
  let finish = () => {};
  const held = new Promise<void>((resolve) => {
    finish = resolve;
  });
  const rebuild = vi.spyOn(indexJob, 'run').mockReturnValue(held);
  const creator = await accounts.newClient({ creator: 'approved' });
  const { id } = await draftStory(creator);
  for (let times = 0; times < 4; times++) {
    await creator.stories.publish(id);
    await creator.call('updateManifest', {});
  }

  const jobs = await readAll(services().documents, { from: JOBS });
  finish();
  await untilWorkerRests(server);
  rebuild.mockRestore();
  expect(jobs.filter(({ type }) => type === indexJob.name)).toHaveLength(1);
});

describe('a media file that is missing', () => {
  const statusOf = async (url: string) => (await fetch(url)).status;
  const lose = (url: string) => services().files.remove(new URL(url).pathname.slice(1));
  const recordOf = (path: string) => services().documents.get(MEDIA, idFor(path));
  const linesIn = (log: string) => log.match(/media file missing/g)?.length ?? 0;

  async function prepared(file: File) {
    const client = server.newClient();
    const path = await upload(client, file);
    return { client, path, media: await client.media.process(path) };
  }

  test('is logged once and rebuilt at its address, also if an earlier release made it', async () => {
    const { client, path, media } = await prepared(await makePicture());
    const released = { ...(await recordOf(path)), outputKey: undefined };
    await services().documents.transact(async (transaction) => {
      transaction.set(MEDIA, released);
      enqueue(transaction, outputKeysJob, {});
    });
    await untilWorkerRests(server);
    const bytes = await bytesOf(media.coverUrl);
    const logged = recordLog(server);

    await lose(media.coverUrl);
    expect(await Promise.all([1, 2, 3].map(() => statusOf(media.coverUrl)))).toContain(404);
    await untilWorkerRests(server);
    expect(await bytesOf(media.coverUrl)).toEqual(bytes);
    expect(await client.media.process(path)).toEqual(media);
    expect([linesIn(logged()), (await recordOf(path)).outputKeys.length]).toEqual([1, 1]);
  });

  test('makes transcode say that it is processing, until it is back', async () => {
    const { client, path, media } = await prepared(await makeVideo({ size: '90x160' }));
    await lose(media.url);
    expect((await client.call('transcode', { path })).state).toBe('processing');
    expect(await client.media.process(path)).toEqual(media);
    expect(await statusOf(media.url)).toBe(200);
  });

  test("is rebuilt by transcodeStoryVideos too, and comes back to the story's clip", async () => {
    const { client, path, media } = await prepared(await makeVideo({ size: '90x160' }));
    const { id: storyId } = await client.stories.save({ props: [{ id: generateId(), path }] });
    const videosNow = async () => (await client.call('transcodeStoryVideos', { storyId })).videos;
    await lose(media.url);

    expect(await videosNow()).toMatchObject([{ state: 'processing' }]);
    await untilWorkerRests(server);
    expect(await statusOf(media.url)).toBe(200);
    expect(await videosNow()).toMatchObject([{ state: 'ready', url: media.url }]);
  });

  test('with its original is logged once, and its owner is told to add it again', async () => {
    const { client, path, media } = await prepared(await makePicture());
    const logged = recordLog(server);
    await lose(media.url);
    await services().files.remove(originalKey(await recordOf(path)));
    expect([await statusOf(media.url), await statusOf(media.url)]).toEqual([404, 404]);
    expect(linesIn(logged())).toBe(1);

    await client.call('transcode', { path });
    await expect(client.media.process(path)).rejects.toThrow('missing from the server');
  });

  test('is not a made-up name, which starts nothing and is not logged as one', async () => {
    const { path, media } = await prepared(await makePicture());
    const before = await recordOf(path);
    const logged = recordLog(server);
    const inItsFolder = new URL('other.jpg', media.url).href;
    for (const url of [inItsFolder, `${server.url}/media/${generateId()}/picture.jpg`])
      expect(await statusOf(url)).toBe(404);
    expect([linesIn(logged()), await recordOf(path)]).toEqual([0, before]);
  });
});
