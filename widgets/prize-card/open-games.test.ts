import { expect, test } from 'vitest';
import { screenOf } from './card-state.ts';
import { PrizeGame } from './prize-game.ts';

const OFFER = { id: 'sample', phase: 'open', now: 0, start: 0, end: 0, allowGuests: true };

test('an entry shows on the other cards of its promotion', async () => {
  let standing = { canEnter: true, gifts: [] };
  const promotions = {
    get: async () => ({ ...OFFER, prizes: [{ draw: 'instant', remaining: 1 }] }),
    standing: async () => standing,
    async enter() {
      standing = { canEnter: false, gifts: [] };
      return { won: false, entry: {} };
    },
  };
  const options = { promotions, promotionId: OFFER.id, suspenseMs: 0, source() {}, onReceipt() {} };
  const games = [new PrizeGame(options), new PrizeGame(options)];
  await Promise.all(games.map((game) => game.load()));

  await games[0].enter();
  const screens = () => games.map((game) => screenOf(game.$state.get()));
  await expect.poll(screens).toEqual(['lost', 'entered']);
  for (const game of games) game.close();
});
