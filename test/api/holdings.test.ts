import { expect, test } from 'vitest';
import { codeSentTo, newEmail } from '../support/accounts.ts';
import { promotionsOn, refusedAt } from '../support/promotions.ts';
import { serverForTests } from '../support/test-server.ts';

const server = serverForTests({ demo: {}, env: { STORYLENS_RATE_LIMITS: 'off' } });
const { account, confirmedGuest, run } = promotionsOn(server);
const giftsOf = async (person) => (await person.call('listGifts', {})).items;

test("an account's former address gives its next holder nothing to see or to delete", async () => {
  const [former, email] = [newEmail(), newEmail()];
  const { enter, entries } = await run({}, {});
  const winner = await account(former);
  await enter({ name: 'Sample winner' }, winner);
  const request = await winner.call('sendChangeCode', { email });
  const code = await codeSentTo(server.url, email);
  await winner.call('confirmChange', { email, code, ...request });

  const next = await account(former);
  expect(await next.call('exportAccount', {})).toMatchObject({ gifts: [], entries: [] });
  await next.call('deleteAccount', {});

  expect(await giftsOf(winner)).toMatchObject([{ state: 'valid' }]);
  expect(await entries()).toMatchObject([{ name: 'Sample winner', address: former }]);
});

test('what a guest left under an address is seen and deleted by its account', async () => {
  const email = newEmail();
  const { enter, entries } = await run({}, {});
  const guest = await confirmedGuest(email);
  const { gift, entry } = await enter({ name: 'Sample winner' }, guest);

  const holder = await account(email);
  expect(await holder.call('exportAccount', {})).toMatchObject({ gifts: [gift], entries: [entry] });
  await holder.call('deleteAccount', {});

  expect(await giftsOf(guest)).toEqual([]);
  expect(await entries()).toMatchObject([{ name: '', userId: '' }]);
});

test("a valid gift is withdrawn when its promoter's account is deleted", async () => {
  const { owner, manage, enter } = await run({}, { stock: 2 });
  const [early, late] = [server.newClient(), server.newClient()];
  await manage('redeemGift', { code: (await enter({}, early)).gift.code });
  const { code } = (await enter({}, late)).gift;

  await owner.call('deleteAccount', {});
  await expect.poll(() => giftsOf(late)).toMatchObject([{ state: 'withdrawn', code }]);
  expect(await giftsOf(early)).toMatchObject([{ state: 'redeemed' }]);
});

test('a prize whose coupon codes are all won needs more of them for more stock', async () => {
  const { prizes, manage, enter } = await run({}, { codes: ['A1'] });
  await enter();
  const prize = { prizeId: prizes[0].id, name: 'Large mug', draw: 'first-come' };

  await manage('savePrize', { ...prize, stock: 1, codes: [] });
  await expect(manage('savePrize', { ...prize, stock: 2 })).rejects.toMatchObject(
    refusedAt('codes'),
  );
});
