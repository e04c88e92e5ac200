import { launch } from '../../support/server-process.ts';

/** Runs one of the bare servers beside ours, for as long as `compare` takes. */
export async function besideBare(name: 'story' | 'entry', env, compare) {
  const bare = launch([], env, `test/bench/server/bare-${name}.mjs`);
  const [url] = await bare.printed(/http:\S+/);
  return compare(url).finally(bare.stop);
}
