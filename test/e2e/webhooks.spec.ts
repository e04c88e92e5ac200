import { expect } from '@playwright/test';
import { PARTNER_WEBHOOK_PATH } from '../../server/demo/sample-webhook.ts';
import { newEmail, signedInClient } from '../support/accounts.ts';
import { expectAccessible } from './accessibility.ts';
import { test } from './empty-demo.ts';
import { press } from './fixtures.ts';
import { openSignedIn } from './sign-in.ts';

test("an owner adds an endpoint, and reads a subscriber's consent in its log", async ({
  page,
  emptyDemo: demo,
  newDevice,
}) => {
  const email = newEmail();
  const owner = await signedInClient(demo.url, email);
  const partnerSite = `http://localhost:${Number(new URL(demo.url).port) + 1}`;
  const dialog = page.getByRole('dialog');

  await test.step('an address is refused with the reason, and a secret is shown once', async () => {
    await openSignedIn(page, demo.url, '/developers/webhooks', email);
    await expect(page.getByText('No endpoints yet')).toBeVisible();
    await press(page, 'Add an endpoint');
    await page.getByLabel('Address').fill(demo.url);
    await page.getByLabel('subscriber.added').check();
    await press(page, 'Save');
    await expect(dialog).toContainText('Use a public domain name');
    await expectAccessible(page);

    await page.getByLabel('Address').fill(partnerSite + PARTNER_WEBHOOK_PATH);
    await press(page, 'Save');
    await expect(page.getByLabel('Signing secret')).toHaveValue(/^whsec_/);
    await press(page, 'Done');
  });

  await test.step('a test event says how it was answered', async () => {
    await press(page, 'Send a test event');
    await dialog.getByRole('button', { name: 'Send', exact: true }).click();
    await expect(dialog).toContainText('Accepted with status 204');
    await press(page, 'Done');
  });

  await test.step('the prize card sends the words that were ticked', async () => {
    const { id } = await owner.promotions.save({ name: 'Autumn', brand: 'Fern' });
    await owner.prizes.save(id, { name: 'Mug', stock: 1, draw: 'first-come' });
    const visitor = await newDevice();
    await openSignedIn(visitor, demo.url, `/promotions/item/${id}`);
    await visitor.getByLabel('Your name').fill('Ana Silva');
    await visitor.getByLabel('Send me news').check();
    const entering = visitor.waitForRequest(/enterPromotion/);
    await press(visitor, 'Enter to win');
    const { marketingWording } = (await entering).postDataJSON().data;
    expect(marketingWording).toBe('Send me news and offers from Fern.');
  });

  await test.step('the log shows its body, and sends it again', async () => {
    const [{ id }] = (await owner.webhooks.list()).items;
    const delivered = () => owner.webhooks.listDeliveries(id, { state: 'delivered' });
    await expect.poll(async () => (await delivered()).items).toHaveLength(2);
    await page.reload();
    await page.getByRole('button', { name: 'subscriber.added' }).first().click();
    await expect(page.locator('pre')).toContainText('"wording": "Send me news and offers from');
    await press(page, 'Send again');
    await expect(page.locator('.attempts li')).toHaveCount(2);
    await expectAccessible(page);
  });
});
