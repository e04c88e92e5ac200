import { once } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import { Webhook as Verifier } from 'standardwebhooks';
import { generateId } from '../../../sdk/model/documents/ids.ts';
import { makePicture } from '../../support/media-fixtures.ts';
import { publishStory } from '../../support/stories.ts';
import { startReceiver } from '../../support/webhook-receiver.ts';
import { elapsedMs, report, until } from '../measure.ts';
import { onStage } from './stage.ts';

const EVENTS = Number(process.env.BENCH_EVENTS ?? 10_000);
const KILLS = 3;
const CALLERS = 32;
const SINGLE_EVENTS = 20;

/** The queue gathers events for two seconds. A silent endpoint holds a call for ten. */
const ON_TIME_SECONDS = 3;

export async function run() {
  const [shop, silent, dead] = await Promise.all([
    startReceiver(),
    startReceiver(() => undefined),
    startReceiver(),
  ]);
  // It keeps its port, so that no call can reach anybody else's server.
  dead.server.on('connection', (socket) => socket.destroy());
  const receivers = [silent, dead, shop];
  const env = { STORYLENS_WEBHOOK_ORIGINS: receivers.map(({ url }) => url).join() };
  try {
    await onStage((stage) => measure(stage, receivers), env);
  } finally {
    for (const receiver of receivers) receiver.close();
  }
}

async function measure(stage, receivers) {
  const owner = await stage.newOwner();
  const poll = { id: generateId(), kind: 'poll', question: 'Tea?', options: ['Yes', 'No'] };
  const story = await publishStory(owner, {
    slides: [{ file: await makePicture(), stickers: [poll] }],
  });
  const endpoints = [];
  for (const { url } of receivers) {
    endpoints.push(await owner.webhooks.save({ url, events: ['poll.answered'] }));
  }

  const verifier = new Verifier(endpoints.at(-1).secret);
  const delays = new Map<string, number>();
  const shop = receivers.at(-1);
  shop.answer = ({ body, headers }) => {
    const { timestamp } = verifier.verify(body, headers);
    const id = headers['webhook-id'];
    if (!delays.has(id)) delays.set(id, Date.now() - Date.parse(timestamp));
    return 204;
  };

  /** Sent until it is answered. Its id makes it one event, however many tries that takes. */
  function answer() {
    const input = { storyId: story.id, stickerId: poll.id, option: 0, answerId: generateId() };
    const attempt = () => owner.call('answerPoll', input).then(Boolean, () => false);
    return until(attempt, 100);
  }

  let asked = 0;
  async function keepAnswering() {
    while (asked++ < EVENTS) await answer();
  }

  /** Each kill comes while a call waits for the shop's answer, so that its outcome is lost. */
  async function keepKilling() {
    for (let kill = 1; kill <= KILLS; kill++) {
      await until(() => delays.size >= ((kill - 1) * EVENTS) / (KILLS + 1));
      await once(shop.server, 'request');
      await stage.killAndRestart();
    }
  }

  const tookMs = await elapsedMs(async () => {
    await Promise.all([keepKilling(), ...Array.from({ length: CALLERS }, keepAnswering)]);
    await until(() => delays.size >= EVENTS);
  });
  const name = `Events of ${EVENTS} that arrived through ${KILLS} kills`;
  report(name, (100 * delays.size) / EVENTS, '%', { atLeast: 100, atMost: 100 });
  report('  Arrived twice, with the same id', shop.calls.length - delays.size, 'events');
  report('  Until the last had arrived', tookMs / 1000, 's');

  // By now the other two each have all those events waiting.
  const pending = () => owner.webhooks.listDeliveries(endpoints.at(-1).id, { state: 'pending' });
  await until(async () => (await pending()).items.length === 0);
  delays.clear();
  for (let sent = 0; sent < SINGLE_EVENTS; sent++) await Promise.all([answer(), delay(200)]);
  await until(() => delays.size === SINGLE_EVENTS);
  const slowest = Math.max(...delays.values()) / 1000;
  report('Slowest event beside a dead and a silent endpoint', slowest, 's', {
    atMost: ON_TIME_SECONDS,
  });
}
