// How a promotion fares as it grows. Run it with `npx tsx test/bench/promotions.ts`.
import { createClient } from '../../sdk/index.ts';
import { generateId } from '../../sdk/model/ids.ts';
import { gatherEvidence, verifyDraws } from '../../sdk/model/verify-draws.ts';
import { setLogin } from '../../server/accounts/users.ts';
import { asUser } from '../../server/demo/sample-owner.ts';
import { callOperation } from '../../server/operations/call-operation.ts';
import { writeEntry } from '../../server/promotions/entries/entry-records.ts';
import { readSettings } from '../../server/settings.ts';
import { startServer } from '../../server/start-server.ts';
import { makeTemporaryFolder } from '../support/folders.ts';

const SIZES = [100, 100_000];
const BATCH = 1000;
const RUNS = 201;

const folder = makeTemporaryFolder();
const server = await startServer(
  readSettings({
    PORT: '0',
    STORYLENS_DATA: folder.path,
    STORYLENS_LOG: 'error',
    STORYLENS_RATE_LIMITS: 'off',
  }),
);
const { documents } = server.services;
const owner = { id: generateId(), isAnonymous: false, emailVerified: true };
await documents.transact(async (transaction) =>
  setLogin(transaction, owner, { channel: 'email', address: 'owner@example.com' }),
);

async function milliseconds(work: () => Promise<unknown>, runs = 1) {
  const times = [];
  while (times.length < runs) {
    const start = performance.now();
    await work();
    times.push(performance.now() - start);
  }
  return Number(times.sort((one, other) => one - other)[runs >> 1].toFixed(1));
}

/** One real entry, and copies of it written straight to the database. */
async function fill(ask, promotionId: string, size: number) {
  await createClient({ host: server.url }).promotions.enter({ promotionId });
  const [model] = (await ask('listEntries')).items;
  for (let made = 1; made < size; made += BATCH) {
    await documents.transact(async (transaction) => {
      for (let number = made; number < Math.min(size, made + BATCH); number++) {
        const ids = { id: generateId(), ticket: generateId(), entrant: generateId() };
        const person = {
          name: `Person ${number}`,
          nameKey: `person ${number}`,
          address: `${number}@example.com`,
        };
        writeEntry(transaction, {
          ...model,
          ...ids,
          ...person,
          userId: generateId(),
          time: Date.now(),
        });
      }
    });
  }
}

async function measure(context, size: number) {
  const { id: promotionId } = await callOperation(
    'savePromotion',
    { name: 'Bench', allowGuests: true },
    context,
  );
  const ask = (name, input = {}) => callOperation(name, { promotionId, ...input }, context);
  await ask('savePrize', { name: 'Mug', stock: 10, draw: 'at-end' });
  await fill(ask, promotionId, size);

  let lastCursor: string | undefined;
  for (
    let page = await ask('listEntries');
    page.cursor;
    page = await ask('listEntries', { cursor: lastCursor })
  ) {
    lastCursor = page.cursor;
  }
  const evidence = async () =>
    gatherEvidence(await ask('getDrawRecord'), (page) => ask('getDrawLog', { page }));

  return {
    'first page': await milliseconds(() => ask('listEntries'), RUNS),
    'last page': await milliseconds(() => ask('listEntries', { cursor: lastCursor }), RUNS),
    'filtered page': await milliseconds(
      () => ask('listEntries', { won: false, status: 'new' }),
      RUNS,
    ),
    'searched page': await milliseconds(() => ask('listEntries', { search: 'person' }), RUNS),
    report: await milliseconds(() => ask('getPromotionReport'), 5),
    export: await milliseconds(async () =>
      (await fetch((await ask('exportEntries')).url)).arrayBuffer(),
    ),
    'end to winners': await milliseconds(async () => {
      await ask('endPromotion');
      await until(async () => (await ask('listEntries', { won: true })).items.length === 10);
    }),
    verify: await until(async () => (await ask('getPromotion')).stage === 'revealed').then(() =>
      milliseconds(async () => {
        const { outcome } = await verifyDraws(await evidence());
        if (outcome !== 'verified') throw new Error(`The draw is ${outcome}.`);
      }),
    ),
  };
}

async function until(condition: () => Promise<boolean>) {
  while (!(await condition())) await new Promise((resolve) => setTimeout(resolve, 50));
}

await asUser(owner.id, server.services, server.url, async (context) => {
  const results = {};
  for (const size of SIZES) results[`${size} entries (ms)`] = await measure(context, size);
  console.table(results);
});
await server.stop();
folder.remove();
