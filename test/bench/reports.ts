// What a report costs as its audience grows. Run it with `npx tsx test/bench/reports.ts`.
import { createClient } from '../../sdk/index.ts';
import { DAY_MS } from '../../sdk/model/durations.ts';
import { addUp } from '../../server/reports/roll-up.ts';
import { readSettings } from '../../server/settings.ts';
import { startServer } from '../../server/start-server.ts';
import { makeTemporaryFolder } from '../support/folders.ts';

const SIZES = [1000, 1_000_000];
const CODES = [undefined, 'WINDOW', 'COUNTER'];
const [DAYS, STORIES, BATCH, RUNS] = [29, 4, 1000, 101];

const folder = makeTemporaryFolder();
const server = await startServer(
  readSettings({ PORT: '0', STORYLENS_DATA: folder.path, STORYLENS_LOG: 'error' }),
);

/** An owner whose views are spread evenly over days, stories and codes. */
async function ownerWith(views: number) {
  const client = createClient({ host: server.url });
  const ownerId = await client.auth.ensureUser();
  const stories = await Promise.all(Array.from({ length: STORIES }, () => client.stories.save({})));
  const now = Date.now();
  const viewNumber = (number: number) => ({
    id: `${number}`,
    kind: 'view',
    ownerId,
    shard: 0,
    storyId: stories[number % STORIES].id,
    code: CODES[number % CODES.length],
    site: `https://site-${number % 5}.example`,
    time: now - (number % DAYS) * DAY_MS,
  });

  for (let first = 0; first < views; first += BATCH) {
    const events = Array.from({ length: BATCH }, (_none, index) => viewNumber(first + index));
    await server.services.documents.transact((transaction) => addUp(transaction, ownerId, events));
  }
  return { client, times: [] };
}

const owners = [];
for (const size of SIZES) owners.push(await ownerWith(size));

// In turns, so that whatever else the machine does falls on both alike.
for (let run = 0; run < RUNS; run++) {
  for (const owner of owners) {
    const start = performance.now();
    owner.views = (await owner.client.call('getReport', {})).totals.views;
    owner.times.push(performance.now() - start);
  }
}
console.table(
  owners.map(({ views, times }) => ({
    views,
    'median ms': times.sort((a, b) => a - b)[RUNS >> 1].toFixed(1),
  })),
);
await server.stop();
folder.remove();
