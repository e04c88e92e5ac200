import { setTimeout as delay } from 'node:timers/promises';
import { makeVideo } from '../../support/media-fixtures.ts';
import { upload } from '../../support/stories.ts';
import { elapsedMs, inTurns, quantile, report } from '../measure.ts';
import { publishSample } from '../sample-story.ts';
import { besideBare } from './bare.ts';
import { requestsASecond, requestText } from './load.ts';
import { onStage } from './stage.ts';

const FROM_PARTNER = { origin: 'https://shop.example' };
const [ROUNDS, REQUESTS] = [5, 20_000];
const READ_EVERY_MS = 5;

export const run = () =>
  onStage(async ({ url, newOwner }) => {
    const owner = await newOwner();
    const path = `/api/getStory?storyId=${(await publishSample(owner)).id}`;
    await againstBare(url, path);
    await duringTranscodes(owner, () => fetch(url + path, { headers: FROM_PARTNER }));
  });

async function againstBare(url: string, path: string) {
  const response = await fetch(url + path, { headers: FROM_PARTNER });
  const { date, connection, 'keep-alive': _, ...headers } = Object.fromEntries(response.headers);
  const REPLY = JSON.stringify({ headers, body: await response.text() });
  const load = (to: string) => () =>
    requestsASecond(to, Array(REQUESTS).fill(requestText(to, path, FROM_PARTNER)));

  const [ours, bare] = await besideBare('story', { REPLY }, (bareUrl) =>
    inTurns(ROUNDS, [load(url), load(bareUrl)]),
  );
  report('GET /api/getStory', ours, 'a second');
  report('A bare Node server, the same bytes', bare, 'a second');
  report('Ours to bare', ours / bare, '×', { atLeast: 0.6 });
}

async function duringTranscodes(owner, read) {
  const video = await makeVideo({
    seconds: 20,
    size: '1080x1920',
    options: ['-preset', 'ultrafast'],
  });
  const paths = [await upload(owner, video), await upload(owner, video)];
  const transcodes = paths.map((path) => owner.media.process(path));
  let areBothRunning = true;
  Promise.race(transcodes).finally(() => {
    areBothRunning = false;
  });

  const reads = [];
  while (areBothRunning) {
    reads.push(elapsedMs(async () => (await read()).text()));
    await delay(READ_EVERY_MS);
  }
  await Promise.all(transcodes);
  const times = await Promise.all(reads);
  report('Story reads during two transcodes, 99%', quantile(times, 0.99), 'ms', { atMost: 50 });
}
