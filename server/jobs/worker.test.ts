import { once } from 'node:events';
import { syncBuiltinESMExports } from 'node:module';
import timers from 'node:timers/promises';
import { pino } from 'pino';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { DAY_MS, HOUR_MS } from '../../sdk/model/time/durations.ts';
import { openSqliteDocuments } from '../adapters/sqlite/sqlite-documents.ts';
import { readAll } from '../ports/drain.ts';
import { RefusalError } from '../ports/refusal.ts';
import { expiryJob } from './expiry.ts';
import {
  FAILED_JOB_INDEXES,
  FAILED_JOB_LIFETIME_MS,
  FAILED_JOBS,
  MOST_FAILED_JOBS,
} from './failed-jobs.ts';
import { enqueue, JOB_INDEXES, JOBS } from './job.ts';
import { LEASE_MS, leaseJob } from './lease.ts';
import { readQueueStats } from './queue-stats.ts';
import { queueRecurring } from './recurring.ts';
import { RETRY, waitAfter } from './retry.ts';
import { UPGRADED_AT_A_TIME, upgradeOf } from './upgrades.ts';
import { startWorker } from './worker.ts';

let documents: ReturnType<typeof openSqliteDocuments>;

beforeEach(() => {
  vi.useFakeTimers();
  // A commit waits for the end of a real turn, which the fake clock would run ahead of.
  vi.spyOn(timers, 'setImmediate').mockResolvedValue(undefined);
  syncBuiltinESMExports();
  documents = openSqliteDocuments(':memory:', [...JOB_INDEXES, ...FAILED_JOB_INDEXES]);
});
afterEach(() => {
  documents.close();
  vi.restoreAllMocks();
  vi.useRealTimers();
  syncBuiltinESMExports();
});

const messenger = { email: vi.fn() };
const pass = (milliseconds: number) => vi.advanceTimersByTimeAsync(milliseconds);
const services = () => ({ documents, messenger, log: pino({ level: 'silent' }) });
const work = (...types) => startWorker(services(), types);
const add = (type, input = 'input', dueAt?: number) =>
  documents.transact(async (transaction) => enqueue(transaction, type, input, dueAt));
const jobs = async () =>
  (await readAll(documents, { from: JOBS })).filter(({ type }) => type !== expiryJob.name);
const queued = async () => (await jobs()).length;
const failed = () => readAll(documents, { from: FAILED_JOBS });
const leaseFirst = async () => leaseJob(documents, (await jobs())[0].id);
const inputsOf = (type) => type.run.mock.calls.map(([input]) => input);
const fail = () => Promise.reject(new Error('No.'));
const takeASecond = (_input, { signal }) =>
  new Promise((resolve) => {
    setTimeout(resolve, 1000);
    signal.addEventListener('abort', resolve);
  });
const byInitial = { ownerOf: (input) => input[0] };

function jobType(run = async (_input, _context) => {}, lane = 'quick', declared = {}) {
  return {
    name: `${lane} job`,
    lane,
    timeLimitMs: 10 * LEASE_MS,
    run: vi.fn(run),
    giveUp: vi.fn(),
    ...declared,
  };
}

async function untilAborted(_input, { signal }) {
  await once(signal, 'abort');
  throw signal.reason;
}

test('a job runs as soon as it is written, and one for later when it is due', async () => {
  const type = jobType();
  const worker = work(type);
  await add(type, 'later', Date.now() + 5000);
  await add(type, 'now');
  await pass(0);
  expect(inputsOf(type)).toEqual(['now']);
  await pass(5000);
  expect(type.run).toHaveBeenCalledTimes(2);
  expect(await queued()).toBe(0);
  await worker.stop();
});

test('a job that is due in a moment, as a draw is, does not wait for the next second', async () => {
  const type = jobType();
  const worker = work(type);
  await add(type, 'soon', Date.now() + 1);
  await pass(5);
  expect(type.run).toHaveBeenCalledOnce();
  await worker.stop();
});

test("an idle worker reads only every ten seconds, and so finds another process's job", async () => {
  const type = jobType();
  vi.spyOn(documents, 'watchOwnWrites').mockReturnValue(() => {});
  const watch = vi.spyOn(documents, 'watch');
  const worker = work(type);
  await pass(0);
  const query = vi.spyOn(documents, 'query');
  await add(type);
  await pass(9999);
  expect(query).not.toHaveBeenCalled();
  await pass(1);
  expect(type.run).toHaveBeenCalledOnce();
  expect(watch).not.toHaveBeenCalled();
  await worker.stop();
});

test("a worker that serves others takes another process's jobs at once, and on time", async () => {
  const type = jobType();
  vi.spyOn(documents, 'watchOwnWrites').mockReturnValue(() => {});
  const worker = startWorker(services(), [type], { servesOthers: true });
  await pass(0);
  await add(type, 'later', Date.now() + 2000);
  await add(type, 'now');
  await pass(0);
  expect(inputsOf(type)).toEqual(['now']);
  await pass(2000);
  expect(inputsOf(type)).toEqual(['now', 'later']);
  await worker.stop();
});

test('a job that is due just behind a running one does not wait for it, or for the next second', async () => {
  const type = jobType(takeASecond, 'quick', byInitial);
  const worker = work(type);
  await add(type, 'a', Date.now() + 100);
  await add(type, 'b', Date.now() + 200);
  await pass(205);
  expect(inputsOf(type)).toEqual(['a', 'b']);
  await worker.stop();
});

test("a job that comes during a lane's last look is not left for the sweep", async () => {
  const type = jobType(undefined, 'vision');
  const { query } = documents;
  let latecomer: Promise<void>;
  vi.spyOn(documents, 'query').mockImplementation(async (asked) => {
    const page = await query(asked);
    if (type.run.mock.calls.length === 1) latecomer ??= add(type, 'second');
    await latecomer;
    return page;
  });
  const worker = work(type);
  await pass(0);
  await add(type, 'first');
  await pass(0);
  expect(inputsOf(type)).toEqual(['first', 'second']);
  await worker.stop();
});

test('a job that keeps failing is tried a few times and then given up', async () => {
  const type = jobType(fail);
  await add(type);
  const worker = work(type);
  await pass(60_000);
  expect(type.run).toHaveBeenCalledTimes(4);
  expect(type.giveUp.mock.calls).toMatchObject([['input', {}, 'exhausted']]);
  expect(await failed()).toMatchObject([{ state: 'exhausted', reason: 'No.', input: 'input' }]);
  expect(await queued()).toBe(0);
  await worker.stop();
});

test('a job whose process died runs once its lease is over', async () => {
  const type = jobType();
  await add(type);
  await leaseFirst();
  const worker = work(type);
  await pass(LEASE_MS - 1);
  expect(type.run).not.toHaveBeenCalled();
  await pass(1);
  expect(type.run).toHaveBeenCalledOnce();
  await worker.stop();
});

test('a long job keeps its lease until its time limit', async () => {
  const type = jobType(untilAborted);
  await add(type);
  const worker = work(type);
  await pass(type.timeLimitMs - 1);
  expect(type.run).toHaveBeenCalledOnce();
  await pass(3000);
  expect(type.run).toHaveBeenCalledTimes(2);
  await worker.stop();
});

test('stopping hands a running job back at no cost', async () => {
  const type = jobType(untilAborted);
  await add(type);
  const worker = work(type);
  await pass(0);
  await worker.stop();
  expect((await leaseFirst()).job).toMatchObject({ attempts: 1 });
});

test('two videos run at a time, and do not hold up quick jobs', async () => {
  const [slow, quick] = [jobType(untilAborted, 'video', byInitial), jobType()];
  for (const owner of 'abc') await add(slow, owner);
  await add(quick);
  const worker = work(slow, quick);
  await pass(5000);
  expect([slow.run.mock.calls.length, quick.run.mock.calls.length]).toEqual([2, 1]);
  await worker.stop();
});

test('one owner leaves a worker free, on which the next starts at once', async () => {
  const type = jobType(untilAborted, 'video', byInitial);
  for (let clip = 0; clip < 20; clip++) await add(type, 'guest');
  const worker = work(type);
  await pass(5000);
  await add(type, 'owner');
  await pass(1000);
  expect(inputsOf(type)).toEqual(['guest', 'owner']);
  await worker.stop();
});

test('owners take turns, however long the queue before them', async () => {
  const type = jobType(takeASecond, 'vision', byInitial);
  await documents.transact(async (transaction) => {
    for (let job = 0; job < 1200; job++) enqueue(transaction, type, 'a', Date.now() - 5000 + job);
  });
  const worker = work(type);
  await pass(1500);
  for (const input of ['b1', 'b2', 'c1']) {
    await add(type, input);
    await pass(1);
  }
  await pass(6000);
  expect(inputsOf(type)).toEqual(['a', 'a', 'b1', 'c1', 'a', 'b2', 'a', 'a']);
  await worker.stop();
});

test("a crowd's jobs that are all due on one date hide nobody else's", async () => {
  const type = jobType(takeASecond, 'vision', byInitial);
  await documents.transact(async (transaction) => {
    for (let job = 0; job < 1200; job++) enqueue(transaction, type, 'a', Date.now() - 5000);
  });
  await add(type, 'b');
  const worker = work(type);
  await pass(3500);
  expect(inputsOf(type)).toContain('b');
  await worker.stop();
});

test("a subject's jobs merge, and one that comes during a run follows it", async () => {
  const type = jobType(takeASecond, 'quick', { subjectOf: (input) => input[0] });
  for (const input of ['a1', 'a2', 'a3']) await add(type, input);
  const worker = work(type);
  await pass(500);
  for (const input of ['a4', 'a5']) await add(type, input);
  await pass(499);
  expect(inputsOf(type)).toEqual(['a3']);
  await pass(5000);
  expect([inputsOf(type), await queued()]).toEqual([['a3', 'a5'], 0]);
  await worker.stop();
});

test('a job that was given up leaves the failed ones when a later one for its subject succeeds', async () => {
  const type = jobType(fail, 'quick', { subjectOf: (input) => input[0] });
  for (const input of ['a1', 'b1']) await add(type, input);
  const worker = work(type);
  await pass(60_000);
  expect(await failed()).toMatchObject([{ state: 'exhausted' }, { state: 'exhausted' }]);

  type.run.mockResolvedValue(undefined);
  await add(type, 'a2');
  await pass(1000);
  expect(await failed()).toMatchObject([{ input: 'b1' }]);
  await worker.stop();
});

test("a subject's gathered jobs share one retry", async () => {
  const declared = { subjectOf: () => 'one', gatherMs: 2000, retry: RETRY.forEver };
  const type = jobType(fail, 'quick', declared);
  const worker = work(type);
  for (let period = 0; period < 5; period++) {
    await add(type);
    await pass(3000);
  }
  expect(await queued()).toBe(1);
  await worker.stop();
});

test('after an outage of 25 seconds, a call to the outside is made within ten', async () => {
  const backAt = Date.now() + 25_000;
  const run = async () => (Date.now() < backAt ? fail() : undefined);
  const type = jobType(run, 'outside', { retry: RETRY.forADay });
  await add(type);
  const worker = work(type);
  await pass(35_000);
  expect([await queued(), await failed()]).toEqual([0, []]);
  await worker.stop();
});

test.each([
  ['forADay', DAY_MS],
  ['forAWeek', 7 * DAY_MS],
])('the waits of %s last a little longer than that', (name, promised) => {
  let total = 0;
  for (let made = 1; made < RETRY[name].attempts; made++) total += waitAfter(made, RETRY[name]);
  expect(total).toBeGreaterThan(promised);
  expect(total).toBeLessThan(promised + 2 * HOUR_MS);
});

test.each([
  ['forEver', 30_000],
  ['forAWeek', 70_000],
])('a job that is tried %s shows among the failed until it succeeds', async (policy, seenMs) => {
  const type = jobType(fail, 'quick', { retry: RETRY[policy] });
  await add(type);
  const worker = work(type);
  await pass(seenMs);
  expect(await failed()).toMatchObject([{ state: 'retrying' }]);
  type.run.mockResolvedValue(undefined);
  await pass(60_000);
  expect([await queued(), await failed()]).toEqual([0, []]);
  await worker.stop();
});

test('a job that keeps killing the process is made to wait, where a manager sees it', async () => {
  const type = jobType(undefined, 'quick', { retry: RETRY.forEver });
  await add(type);
  for (let crashes = 0; crashes < 4; crashes++) {
    await leaseFirst();
    await pass(LEASE_MS);
  }
  const worker = work(type);
  await pass(60_000);
  expect([inputsOf(type), await queued()]).toEqual([[], 1]);
  expect(await failed()).toMatchObject([{ state: 'retrying' }]);
  await worker.stop();
});

test.each(['ana@example.com', '+14155550132', `story/${'a'.repeat(32)}/Ana at home.jpg`])(
  'a refusal is final, and its record keeps nothing of %s',
  async (personal) => {
    const refuse = () => Promise.reject(new RefusalError(`Not ${personal}`));
    const type = jobType(refuse, 'outside', { retry: RETRY.forADay });
    await add(type, { to: personal });
    const worker = work(type);
    await pass(60_000);
    expect(type.run).toHaveBeenCalledOnce();
    expect(type.giveUp.mock.calls).toMatchObject([[{}, {}, 'refused']]);
    const [record] = await failed();
    expect([record.state, record.reason, record.input]).toEqual(['refused', 'Not …', undefined]);
    await worker.stop();
  },
);

test('the oldest failed jobs make room for a new one, which expires', async () => {
  await documents.transact(async (transaction) => {
    for (let id = 0; id < MOST_FAILED_JOBS; id++)
      transaction.set(FAILED_JOBS, { id: `${id}`, time: id });
  });
  const type = jobType(() => Promise.reject(new RefusalError('No.')));
  await add(type);
  const worker = work(type, expiryJob);
  await pass(0);
  expect(await failed()).toHaveLength(MOST_FAILED_JOBS);
  expect(await failed()).toContainEqual(expect.objectContaining({ type: type.name }));

  vi.setSystemTime(Date.now() + FAILED_JOB_LIFETIME_MS);
  await pass(2000);
  expect(await failed()).not.toContainEqual(expect.objectContaining({ type: type.name }));
  await worker.stop();
});

test('a job that is too early runs again when it says, at no cost', async () => {
  const type = jobType(async () => ({ againAt: { inMs: 1000 } }));
  await add(type);
  const worker = work(type);
  await pass(5500);
  expect([inputsOf(type).length, await jobs()]).toMatchObject([6, [{ attempts: 0 }]]);
  await worker.stop();
});

test('an upgrade sees to each document once, and after a failure goes on from its page', async () => {
  const things = { path: 'things' };
  const ids = Array.from({ length: UPGRADED_AT_A_TIME + 1 }, (_, index) => `${1000 + index}`);
  await documents.transact(async (transaction) => {
    for (const id of ids) transaction.set(things, { id });
  });
  const seen = [];
  const type = upgradeOf('upgrade', { from: things }, async ({ id }) => {
    if (seen.push(id) === ids.length) throw new Error('No.');
  });
  await add(type, {});
  const worker = work(type);
  await pass(5000);
  expect([seen, await queued()]).toEqual([[...ids, ids.at(-1)], 0]);
  await worker.stop();
});

test('only a job of the mail lane can send an email', async () => {
  const mail = (to, context) => context.messenger.email({ to });
  const types = ['mail', 'outside', 'quick'].map((lane) => jobType(mail, lane));
  for (const type of types) await add(type, type.lane);
  const worker = work(...types);
  await pass(30_000);
  expect(messenger.email.mock.calls).toEqual([[{ to: 'mail' }]]);
  const advice = { reason: expect.stringContaining("must declare lane: 'mail'") };
  expect(await failed()).toMatchObject([advice, advice]);
  await worker.stop();
});

test('a recurring job is queued once, and goes on after a run that was given up', async () => {
  const type = jobType(undefined, 'quick', { everyMs: 60_000 });
  type.run.mockRejectedValueOnce(new RefusalError('No.'));
  await queueRecurring({ documents }, [type]);
  await pass(30_000);
  await queueRecurring({ documents }, [type]);
  const worker = work(type);
  await pass(150_000);
  expect([inputsOf(type).length, await queued()]).toEqual([3, 1]);
  await worker.stop();
});

test('calls to the outside that hang hold up nothing, though an earlier release queued them as quick', async () => {
  const [mail, quick] = [jobType(untilAborted, 'outside', byInitial), jobType()];
  for (const owner of 'abcdefghij') await add({ ...mail, lane: 'quick' }, owner);
  const worker = work(mail, quick);
  await pass(10_000);
  await add(quick);
  await pass(1);
  expect([inputsOf(mail).length, inputsOf(quick).length]).toEqual([8, 1]);

  const { lanes } = await readQueueStats(documents);
  const oldestDueMs = expect.closeTo(10_000, -2);
  expect(lanes).toContainEqual({ lane: 'outside', due: 2, scheduled: 8, oldestDueMs });
  await worker.stop();
});

test('a clock that leaps past a lease does not start the job a second time', async () => {
  const type = jobType(untilAborted);
  await add(type);
  const worker = work(type);
  await pass(0);
  vi.setSystemTime(Date.now() + HOUR_MS);
  await pass(2000);
  expect(type.run).toHaveBeenCalledOnce();
  await worker.stop();
});

test('a wait that began while the clock ran ahead begins anew, and a date stays', async () => {
  const type = jobType();
  const now = Date.now();
  const worker = work(type);
  vi.setSystemTime(now + 21 * DAY_MS);
  await add(type, 'soon', { inMs: 5000 });
  await add(type, 'later', { inMs: HOUR_MS });
  await add(type, 'on a date', now + 22 * DAY_MS);

  vi.setSystemTime(now);
  await pass(20_000);
  expect(inputsOf(type)).toEqual(['soon']);
  await pass(HOUR_MS);
  expect(inputsOf(type)).toEqual(['soon', 'later']);
  expect(await jobs()).toMatchObject([{ dueAt: now + 22 * DAY_MS }]);
  await worker.stop();
});
