// npm run bench -- [part...]. BENCH_SEED chooses what is made up.
const PARTS = {
  'first-frame': './browser/first-frame.ts',
  row: './browser/story-row.ts',
  smoothness: './browser/smoothness.ts',
  leaks: './browser/leaks.ts',
  stories: './server/stories.ts',
  entries: './server/entries.ts',
  chat: './server/chat.ts',
  lists: './server/lists.ts',
  draws: './server/draws.ts',
  campaign: './server/campaign/campaign.ts',
  kills: './server/kills.ts',
  webhooks: './server/webhooks.ts',
  lens: './lens/lens.ts',
};

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const seed = Number(process.env.BENCH_SEED ?? 3);
if (!chosen.every((name) => Object.hasOwn(PARTS, name)))
  throw new Error(`The parts are ${Object.keys(PARTS).join(', ')}.`);
if (!Number.isInteger(seed)) throw new Error('BENCH_SEED must be a whole number.');

for (const name of chosen) {
  console.log(`\n• ${name}`);
  await (await import(PARTS[name])).run(seed);
}
