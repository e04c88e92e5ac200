import { expect } from '@playwright/test';
import { createClient } from '../../sdk/index.ts';
import { generateId } from '../../sdk/model/documents/ids.ts';
import { signedInClient } from '../support/accounts.ts';
import { press, test } from './fixtures.ts';
import { enlargeText } from './large-text.ts';
import { openSignedIn } from './sign-in.ts';

const PAGE_SIZE = 50;

/** More than a screen holds, or a page that opens at its bottom would look right. */
const ON_SECOND_PAGE = 10;

test.use({ viewport: { width: 360, height: 740 } });

test('the entry list pages from the top, outlasts a bulk change, and keeps its filters', async ({
  page,
  demo,
}) => {
  const owner = await signedInClient(demo.url, await openSignedIn(page, demo.url, '/promotions'));
  const { id: promotionId } = await owner.call('savePromotion', {
    name: 'Fair',
    allowGuests: true,
  });
  await owner.call('savePrize', { promotionId, name: 'Poster', stock: 1, draw: 'at-end' });
  await Promise.all(
    Array.from({ length: PAGE_SIZE + ON_SECOND_PAGE }, async (_, number) => {
      const guest = createClient({ host: demo.url });
      await guest.auth.ensureUser();
      const name = number === 0 ? 'Zoë Marsh' : `Guest ${number}`;
      await guest.call('enterPromotion', { promotionId, entryId: generateId(), name });
    }),
  );
  const rows = page.locator('.entry-row');
  const status = page.getByLabel('Status', { exact: true });
  const search = page.getByLabel('Search', { exact: true });

  await page.goto(`${owner.promotions.link(promotionId)}?tab=entries`);
  await status.selectOption('new');
  await press(page, 'Next');
  await expect(rows).toHaveCount(ON_SECOND_PAGE);
  await expect(rows.first()).toBeInViewport();
  await expect(rows.first()).toContainText('Waiting for the draw');
  await press(page, 'Previous');
  await expect(rows).toHaveCount(PAGE_SIZE);
  await expect(rows.first()).toBeInViewport();

  await press(page, 'Next');
  await expect(rows).toHaveCount(ON_SECOND_PAGE);
  await page.getByLabel('Select all on this page').check();
  await press(page, 'Mark processed');
  await expect(rows).toHaveCount(PAGE_SIZE);

  await status.selectOption('');
  await page.getByLabel('Outcome').selectOption('lost');
  await search.fill('marsh');
  await expect(rows).toHaveCount(1);
  await page.reload();
  await expect(search).toHaveValue('marsh');
  await expect(rows).toContainText(['Zoë Marsh']);
  expect(new URL(page.url()).search).toBe('?tab=entries&outcome=lost');

  await page.getByLabel('Select Zoë Marsh').check();
  await enlargeText(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});
