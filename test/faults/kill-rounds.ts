import assert from 'node:assert/strict';
import { setTimeout as delay } from 'node:timers/promises';
import { untilNoJobIsDue } from '../support/due-jobs.ts';
import { launchEmptyDemo } from '../support/empty-demo.ts';
import { dice } from '../support/made-up-posters.ts';
import { everyItem, newVisitor, openPromotion } from '../support/mixed-load.ts';
import { launchServer } from '../support/server-process.ts';

const AT_ONCE = 6;
const NO_LIMITS = { STORYLENS_RATE_LIMITS: 'off' };

/** Kills a server under mixed load, again and again, and then checks that nothing was lost or doubled. */
export async function survivesKills(folder: string, kills: number, seed: number) {
  const roll = dice(seed);
  let server = await launchEmptyDemo(folder, NO_LIMITS);
  const { url } = server;
  const restart = () => launchServer(folder, [], { ...NO_LIMITS, PORT: new URL(url).port });

  try {
    const stock = kills * 2;
    const { owner, ...target } = await openPromotion(url, stock);
    const visitors = [];

    for (let round = 0; round < kills; round++) {
      let answersLeft = Math.ceil(roll(1, 60));
      const lateByMs = roll(0, 8);
      const killSoon = () =>
        --answersLeft === 0 && delay(lateByMs).then(() => server.stop('SIGKILL'));

      const cutShort = visitors.filter(({ done }) => !done.has('message'));
      async function visitUntilCutOff(visitor) {
        await visitor.proceed(killSoon);
        visitors.push(newVisitor(url, target));
        return visitUntilCutOff(visitors.at(-1));
      }
      while (cutShort.length < AT_ONCE) cutShort.push(newVisitor(url, target));
      visitors.push(...cutShort.filter((visitor) => !visitors.includes(visitor)));

      await Promise.all(cutShort.map((visitor) => visitUntilCutOff(visitor).catch(unlessCutOff)));
      await server.exited;
      server = await restart();
    }

    await Promise.all(visitors.map((visitor) => visitor.proceed()));
    for (const visitor of visitors) await visitor.check();
    const entries = await everyItem(owner, 'listEntries', { promotionId: target.promotionId });
    assert.equal(entries.length, visitors.length);
    assert.equal(entries.filter(({ won }) => won).length, Math.min(stock, visitors.length));
    await untilNoJobIsDue(folder);
    return visitors.length;
  } finally {
    await server.stop();
  }
}

function unlessCutOff(error) {
  if (error.code !== 'unavailable') throw error;
}
