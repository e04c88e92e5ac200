import { expect, type Page } from '@playwright/test';
import { customerTokensOf, inSeconds } from '../support/customers.ts';
import { boxOn, bubblesOn, drawerFor, firstChatOf, peopleAt, say } from './chat-steps.ts';
import { watchConsole } from './console.ts';
import { holdBack, press, test } from './fixtures.ts';

const nameOn = (page: Page) => page.getByLabel('Your name');

async function promotionOf(owner, name: string) {
  const { id: promotionId } = await owner.call('savePromotion', { name });
  await owner.call('savePrize', { promotionId, name: 'Mug', stock: 9, draw: 'first-come' });
  return promotionId;
}

test('one token changes the person in all of an owner’s widgets, and leaves nothing behind', async ({
  page,
  demo,
  otherSite,
}) => {
  const people = peopleAt(demo);
  const [shop, other] = [await people.account(), await people.account()];
  const tokenFor = await customerTokensOf(shop);
  const ana = { sub: '1042', name: 'Ana Silva' };
  const complaints = watchConsole(page);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto(
    otherSite.publish(`${drawerFor(demo, shop.userId, 'inline')}
      <storylens-prize-card id="own" promotion="${await promotionOf(shop, 'Own')}"></storylens-prize-card>
      <storylens-prize-card id="other" promotion="${await promotionOf(other, 'Other')}"></storylens-prize-card>`),
  );
  const drawer = page.locator('storylens-chat-drawer');
  const [card, otherCard] = [page.locator('#own'), page.locator('#other')];
  const give = (token: string) =>
    card.evaluate((it, customerToken) => Object.assign(it, { customerToken }) && null, token);

  await test.step("the guest's chat passes to the customer, who enters without a code", async () => {
    await say(page, 'Before');
    const { reply } = await firstChatOf(shop);
    await reply('Welcome');
    await otherCard.getByLabel('Your name').fill('Somebody');
    await boxOn(page).fill('A guest’s draft');
    await give(tokenFor(ana));
    await expect(card.getByLabel('Your name')).toHaveValue('Ana Silva');
    await expect(bubblesOn(page)).toHaveText(['Before', 'Welcome']);
    await card.getByRole('button', { name: 'Enter to win' }).click();
    await expect(card).toContainText('You won!');
  });

  await test.step('a fresh token disturbs nothing', async () => {
    await boxOn(page).fill('A draft');
    const checked = page.waitForResponse(/signIn$/);
    await give(tokenFor({ ...ana, exp: inSeconds(7200) }));
    await checked;
    await expect(boxOn(page)).toHaveValue('A draft');
    await expect(card.locator('.confetti')).toBeAttached();
  });

  await test.step('the next customer sees nothing, with a message in flight', async () => {
    const release = await holdBack(page, /sendMessage$/);
    await say(page, 'In flight');
    await boxOn(page).fill('Another draft');
    await give(tokenFor({ sub: '1077', name: 'Ben' }));
    await expect(card.getByLabel('Your name')).toHaveValue('Ben');
    release();
    await expect(drawer).toContainText('Say hello');
    await expect(boxOn(page)).toHaveValue('');
    await expect(otherCard.getByLabel('Your name')).toHaveValue('Somebody');
  });

  await test.step('an expired token says so, and leaves a guest', async () => {
    const refusal = await page.evaluateHandle(() => ({
      heard: new Promise((resolve) =>
        addEventListener('storylens-refused', ({ detail }) => resolve(detail)),
      ),
    }));
    await give(tokenFor({ ...ana, exp: inSeconds(-1) }));
    expect(await refusal.evaluate(({ heard }) => heard)).toMatchObject({
      reasonId: 'error.customerToken.expired',
    });
    await expect(card.getByLabel('Your name')).toHaveValue('');
    await expect(drawer).toContainText('Say hello');
    await expect(boxOn(page)).toHaveValue('');
    for (const widget of [card, drawer]) await expect(widget).toHaveAttribute('state', 'ready');
    expect(complaints).toContainEqual(expect.stringContaining('token has expired'));
  });

  await test.step('she finds it all again, and a reload without a token finds nothing', async () => {
    await give(tokenFor(ana));
    await expect(card).toContainText('You won!');
    await expect(bubblesOn(page).first()).toHaveText('Before');
    const [{ peerId }] = await shop.chats();
    expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toMatch(
      new RegExp(`${peerId}|In flight`),
    );
    await page.reload();
    await expect(card.getByLabel('Your name')).toHaveValue('');
    await expect(drawer).toContainText('Say hello');
  });
});

test('the example shop logs its customers in and out', async ({ page, demo }) => {
  const complaints = watchConsole(page);
  const asGuest = await page.goto(demo.partnerUrl);
  expect(asGuest.headers()['cache-control']).toBe('no-store');
  await page.getByText('Log in', { exact: true }).click();
  await press(page, 'Nora Lindqvist');
  await expect(nameOn(page)).toHaveValue('Nora Lindqvist');

  await page.reload();
  await expect(nameOn(page)).toHaveValue('Nora Lindqvist');
  await page.locator('#account summary').click();
  await press(page, 'Log out');
  await expect(nameOn(page)).toHaveValue('');
  expect(complaints).toEqual([]);
});
