import { readFile } from 'node:fs/promises';
import { gzipSync } from 'node:zlib';
import { expect } from '@playwright/test';
import { readSheet } from 'read-excel-file/universal';
import { encode } from 'uqr';
import { createClient } from '../../sdk/index.ts';
import { generateId } from '../../sdk/model/documents/ids.ts';
import { prizePath } from '../../sdk/model/promotions/promotion-paths.ts';
import { streamWorkbook } from '../../server/spreadsheets/workbook.ts';
import { messageTo, newEmail, signedInClient } from '../support/accounts.ts';
import { makePicture } from '../support/media-fixtures.ts';
import { expectAccessible } from './accessibility.ts';
import { choose, press, strictPolicy, test } from './fixtures.ts';
import { openSignedIn, typeCodeSentTo } from './sign-in.ts';
import { leaveTab, returnToTab } from './tab-visibility.ts';

const CARD_BUDGET = 30_000;

test.use({ viewport: { width: 360, height: 740 }, timezoneId: 'America/New_York' });

const field = (page, label: string) => page.getByLabel(label, { exact: true });
const follow = (page, name: string) => page.getByRole('link', { name, exact: true }).click();

async function expectSound(page) {
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
}

async function workbookOf(codes: string[]) {
  const columns = [{ title: 'Code', width: 20, cell: (code) => code }];
  const parts = [];
  for await (const part of streamWorkbook({
    name: 'Codes',
    timeZone: 'UTC',
    columns,
    pages: [codes],
  })) {
    parts.push(part);
  }
  return new File(parts, 'codes.xlsx');
}

/** A camera that sees a QR code. */
function holdUpToCamera(page, text: string) {
  return page.evaluate(
    (rows) => {
      const canvas = Object.assign(document.createElement('canvas'), { width: 400, height: 400 });
      const context = canvas.getContext('2d');
      function draw() {
        for (const [y, row] of rows.entries()) {
          for (const [x, isDark] of row.entries()) {
            context.fillStyle = isDark ? '#000' : '#fff';
            context.fillRect(x * 10, y * 10, 10, 10);
          }
        }
      }
      setInterval(draw, 100);
      navigator.mediaDevices.getUserMedia = async () => {
        window.camera = canvas.captureStream();
        return window.camera;
      };
    },
    encode(text, { border: 4 }).data,
  );
}

test('a giveaway is set up, won on a strict page, reviewed, and redeemed in a shop', async ({
  page,
  context,
  newDevice,
  demo,
  otherSite,
}) => {
  await test.step('the owner sets it up, and bad input costs nothing', async () => {
    await openSignedIn(page, demo.url, '/promotions/create');
    await press(page, 'Accept and continue');
    await field(page, 'Name').fill('Autumn <giveaway>');
    await field(page, 'Brand').fill('Larkmoor Railways');
    await choose(page, 'Choose a picture', new File(['Dear diary'], 'notes.jpg'));
    await expect(page.getByText('Choose a picture (JPEG, PNG, HEIC).')).toBeVisible();
    await choose(page, 'Choose a picture', await makePicture());
    await expect(page.getByLabel('Change picture')).toBeAttached();
    await field(page, 'Minimum age (optional)').fill('18');
    await field(page, 'Start date').fill('2099-07-05');
    await field(page, 'End date').fill('2099-07-04');
    await press(page, 'Continue');
    await expect(field(page, 'End date')).toHaveAccessibleDescription(
      'The end must come after the start.',
    );
    await expect(field(page, 'End date')).toBeFocused();
    await expectSound(page);
    await field(page, 'Start date').clear();
    await press(page, 'Continue');

    await field(page, 'Stock').fill('-1');
    await field(page, 'Name').fill('Enamel mug');
    await field(page, 'Draw').selectOption('First come');
    const preview = page.getByRole('region', { name: 'Preview' });
    await choose(page, 'Import CSV', new File(['MUG-0001\nMUG-0002'], 'earlier.csv'));
    await expect(preview).toContainText('2 codes found');
    await choose(page, 'Import CSV', await makePicture());
    await expect(page.getByLabel('Paste codes')).toHaveAccessibleDescription(/cannot be read/);
    await expect(preview, 'the earlier file must not pass for the refused one').toBeHidden();
    // Large enough that the reader would want a worker, which the policy forbids.
    const spares = Array.from({ length: 9000 }, generateId);
    await choose(page, 'Import CSV', await workbookOf(['MUG-0042', 'mug 0042', ...spares]));
    await expect(page.getByText('1 repeat left out: mug 0042')).toBeVisible();
    await press(page, 'Add 9,001 codes');
    await press(page, 'Save prize');
    await expect(field(page, 'Stock')).toHaveAccessibleDescription(/whole number from 0/);
    await field(page, 'Stock').fill('1');
    await press(page, 'Save prize');
    await expect(page.getByText('Until Jul 4, 2099, 11:59 PM EDT')).toBeVisible();
  });

  const snippet = await test.step('and rehearses it', async () => {
    await follow(page, 'Share');
    await field(page, 'Your name').fill('Owner');
    await page.getByLabel('I am 18 or older').check();
    await press(page, 'Enter to win');
    await expect(page.getByText('TEST-ONLY')).toBeVisible();
    const text = await field(page, 'Snippet').inputValue();
    await follow(page, 'Entries');
    await expect(page.getByText('No entries yet')).toBeVisible();
    return text;
  });

  const email = newEmail();
  await test.step('a guest wins on another site, within the budget', async () => {
    const visitor = await context.newPage();
    const scripts = [];
    visitor.on(
      'response',
      (response) => response.request().resourceType() === 'script' && scripts.push(response),
    );
    const weigh = async (some) =>
      (await Promise.all(some.map((script) => script.body()))).reduce(
        (sum, body) => sum + gzipSync(body).length,
        0,
      );

    const policy = strictPolicy(demo.url, ['script', 'connect', 'img']);
    await visitor.goto(otherSite.publish(snippet, policy));
    await expect(visitor.locator('storylens-prize-card')).toHaveAttribute('state', 'ready');
    const shown = await weigh(scripts);
    await visitor.evaluate(() => {
      window.heard = [];
      addEventListener('keydown', ({ key }) => key === 's' && window.heard.push(key));
      addEventListener('storylens-won', ({ detail }) => window.heard.push(detail.prizeName));
    });

    await field(visitor, 'Your name').pressSequentially('=1+1 s');
    await expect(visitor.getByLabel('Send me news')).not.toBeChecked();
    await press(visitor, 'Enter to win');
    await expect(visitor.getByText('Tick this to enter.')).toBeVisible();
    await visitor.getByLabel('I am 18 or older').check();
    await press(visitor, 'Enter to win');
    await field(visitor, 'Email').fill(email);
    await press(visitor, 'Send code');
    await typeCodeSentTo(visitor, demo.url, email);
    await expect(visitor.getByText('MUG-0042')).toBeVisible();
    await expect(visitor.locator('[part=body]')).toBeFocused();
    expect(await visitor.evaluate(() => window.heard)).toEqual(['Enamel mug']);

    const whole = await weigh(scripts.slice(1));
    console.log(
      `Card: ${shown} bytes with the loader. To a win: ${whole} beyond it. Both min+gzip.`,
    );
    expect(Math.max(shown, whole)).toBeLessThanOrEqual(CARD_BUDGET);
    const returning = await context.newPage();
    await returning.goto(visitor.url());
    await expect(returning.getByText('MUG-0042')).toBeVisible();
    await expect(returning.getByText(`Confirmed as ${email}`)).toBeVisible();
    await returning.close();

    // The next person at the tablet finds the card as the winner left it.
    await expect(visitor.getByText(`Confirmed as ${email}`)).toBeVisible();
    await press(visitor, 'Not you?');
    await expect(visitor.getByText('All gone')).toBeVisible();
    await expect(visitor.getByText(email)).toBeHidden();
    await expect(visitor.locator('[part=body]')).toBeFocused();
    await visitor.close();
  });

  const redeemLink =
    await test.step('the owner sees it arrive, processes and exports it', async () => {
      await expect(page.getByText('Won Enamel mug')).toBeVisible();
      await page.getByLabel('Select all').check();
      await press(page, 'Mark processed');
      await expect(page.locator('.entry-row')).toContainText('Processed');
      await expectSound(page);
      const [download] = await Promise.all([
        page.waitForEvent('download'),
        press(page, 'Export to Excel'),
      ]);
      const rows = await readSheet(await readFile(await download.path()));
      expect(rows.slice(1).map((row) => row.slice(1, 3))).toEqual([['=1+1 s', email]]);

      await follow(page, 'Redeem');
      await field(page, 'Shop or desk').fill('North desk');
      await press(page, 'Make a link');
      return field(page, 'Link').inputValue();
    });

  const desk =
    await test.step('the message opens the gift anywhere, and a shop scans it once', async () => {
      const other = await newDevice({ colorScheme: 'dark' });
      const [winner, secondDesk] = [await context.newPage(), await context.newPage()];
      const { text } = await messageTo(demo.url, email, /\/gifts\/gift\//);
      const [giftLink] = /http\S+/.exec(text);
      await other.goto(giftLink);
      await expect(other.getByText('MUG-0042')).toBeVisible();
      await expectSound(other);

      // It stops asking while it is out of view, and so has not heard of the redemption.
      await secondDesk.goto(redeemLink);
      await field(secondDesk, 'Prize code').fill('MUG-0042');
      await press(secondDesk, 'Check');
      await expect(secondDesk.getByText('Valid until')).toBeVisible();
      await leaveTab(secondDesk);

      await other.goto(redeemLink);
      await holdUpToCamera(other, 'MUG-0042');
      await press(other, 'Scan with the camera');
      const redeem = other.getByRole('button', { name: /^Redeem/ });
      const place = await redeem.boundingBox();
      await redeem.click();
      expect(await other.evaluate(() => window.camera.active)).toBe(false);
      await expect(other.getByText('Hand it over')).toBeVisible();
      expect(await redeem.boundingBox(), 'a second tap must not reach another button').toEqual(
        place,
      );

      await press(secondDesk, 'Redeem');
      await expect(secondDesk.getByText(/Already redeemed: .*, at North desk/)).toBeVisible();
      await expect(secondDesk.getByRole('button', { name: 'Redeem', exact: true })).toBeDisabled();
      await winner.goto(giftLink);
      await expect(winner.getByText('Already redeemed')).toBeVisible();

      await press(other, 'Next prize');
      await field(other, 'Prize code').fill('mug 0042');
      await press(other, 'Check');
      await expect(other.getByText(/Already redeemed: .*, at North desk/)).toBeVisible();
      await press(other, 'Undo the redemption');
      await expect(other.getByText('Valid until')).toBeVisible();
      await returnToTab(winner);
      await expect(winner.getByText('MUG-0042')).toBeVisible();
      return other;
    });

  await test.step('a question starts on its safe answer, and a revoked desk closes', async () => {
    await press(page, 'Revoke the link for North desk');
    await expect(page.getByRole('button', { name: 'Cancel' })).toBeFocused();
    await page.getByRole('dialog').getByRole('button', { name: 'Revoke' }).click();
    await expect(page.getByRole('dialog')).toBeHidden();
    await returnToTab(desk);
    await expect(desk.getByText('This link does not work')).toBeVisible();
  });

  await test.step('the card shows if the server will not say who owns it', async () => {
    await page.route('**/getPromotionAccess*', (route) => route.abort());
    await page.reload();
    await expect(page.getByRole('heading', { name: 'Official rules' })).toBeVisible();
  });
});

test('a countdown runs out, a draw is held and redrawn, and a browser checks it', async ({
  page: card,
  context,
  demo,
}) => {
  const email = await openSignedIn(card, demo.url, '/promotions');
  const owner = await signedInClient(demo.url, email);
  const settings = { name: 'Summer draw', allowGuests: true, start: Date.now() + 1e8 };
  const { id: promotionId } = await owner.call('savePromotion', settings);
  await owner.call('savePrize', { promotionId, name: 'Poster', stock: 1, draw: 'at-end' });
  const link = owner.promotions.link(promotionId);

  await card.goto(`${link}?view=public`);
  await expect(card.getByRole('timer')).toContainText('01 days');
  await expectSound(card);
  await press(card, 'Remind me');
  await expect(card.getByRole('dialog')).toContainText('Summer draw');

  await owner.call('savePromotion', { promotionId, start: Date.now() + 1500 });
  await card.reload();
  await field(card, 'Your name').fill('First');
  await press(card, 'Enter to win');
  await expect(card.getByText('You are in the draw')).toBeVisible();
  const ticket = (await card.getByText('Your ticket').innerText()).split(' ').at(-1);
  await createClient({ host: demo.url }).promotions.enter({ promotionId, name: 'Second' });

  const page = await context.newPage();
  await page.goto(link);
  await page.getByRole('button', { name: 'End now' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'End now' }).click();
  await expect(page.getByRole('button', { name: 'End now' })).toHaveCount(0);
  await expect(page.locator('.promo-title .hint')).toHaveText(/^Ended \w{3} \d+, [^,]+, [^,]+$/);
  await page.getByRole('link', { name: 'Public record' }).click();
  await expect(page.getByText('The draws check out')).toBeVisible();
  await expect(card.getByText(/You won!|Not this time/)).toBeVisible();

  await page.goto(`${link}?tab=entries`);
  await page.getByText('Won Poster').click();
  await press(page, 'Forfeit…');
  await press(page, 'Forfeit and redraw');
  await expect(page.getByText('Poster was drawn again')).toBeVisible();
  await press(page, 'Done');
  await expect(page.getByText('No longer has Poster')).toBeVisible();
  await expect(page.getByText('Won Poster')).toHaveCount(1);
  await page.locator('.entry-row', { hasNotText: 'Forfeited' }).getByRole('button').click();
  await press(page, 'Forfeit…');
  await press(page, 'Forfeit and redraw');
  await expect(page.getByText('Nobody was left to draw')).toBeVisible();
  await returnToTab(card);
  await expect(card.getByText('Your prize was forfeited.')).toBeVisible();

  await page.goto(link);
  await page.getByRole('link', { name: 'Edit', exact: true }).first().click();
  await expect(page.getByText('its dates and rules are final')).toBeVisible();
  await expect(page.getByText('A new end')).toHaveCount(0);

  await page.goto(link.replace('item', 'fairness'));
  await expect(page.getByText('Drawn again: Poster')).toHaveCount(2);
  await expect(page.getByText('The draws check out')).toBeVisible();
  await page.getByLabel('Find your ticket').fill(ticket);
  await expect(page.getByText('Its prize, Poster, was forfeited.')).toBeVisible();
  await expectSound(page);

  await page.route('**/api/getDrawLog', async (route) => {
    const { result } = await (await route.fetch()).json();
    await route.fulfill({ json: { result: { lines: result.lines.replace(/^.*\n/, '') } } });
  });
  await page.reload();
  await expect(page.getByText('The draws do not check out')).toBeVisible();
});

test('a prize form loses nothing to a missing end, a lost reply or a newer version', async ({
  page,
  demo,
}) => {
  const email = newEmail();
  const owner = await signedInClient(demo.url, email);
  const { id } = await owner.promotions.save({ name: 'Winter draw' });
  const storedPrizes = async () => (await owner.promotions.getOwn(id)).prizes;
  await openSignedIn(page, demo.url, prizePath(id), email);

  await field(page, 'Name').fill('Mug');
  await field(page, 'Draw').selectOption('instant');
  await page.getByLabel('Paste codes').fill('FIRST-1');
  await press(page, 'Save prize');
  await expect(page.getByLabel('end date')).toHaveAccessibleDescription(/still to come/);
  await page.getByLabel('end date').fill(new Date(Date.now() + 9e8).toISOString().slice(0, 10));

  await page.route('**/savePrize', (route) => route.fetch().then(() => route.abort()), {
    times: 2,
  });
  const save = page.getByRole('button', { name: 'Save prize' });
  await save.evaluate((button) => {
    const bar = document.querySelector('.masthead nav').getBoundingClientRect();
    scrollBy(0, button.getBoundingClientRect().bottom - bar.top);
    button.click();
  });
  await expect(page.getByText('cannot be reached')).toBeVisible();
  await expect(save).toBeInViewport({ ratio: 1 });
  await field(page, 'Name').fill('Enamel mug');
  await page.getByRole('button', { name: 'Save prize' }).dblclick();
  await page.waitForURL(/item/);
  const prizes = await storedPrizes();
  expect(prizes).toMatchObject([{ name: 'Enamel mug', draw: 'instant', codes: ['FIRST-1'] }]);

  const [{ id: prizeId, name, stock, draw }] = prizes;
  await page.goto(demo.url + prizePath(id, prizeId));
  await field(page, 'Name').fill('Blue mug');
  await page.getByLabel('Paste codes').fill('MINE-3');
  await owner.prizes.save(id, { prizeId, name, stock, draw, codes: ['FIRST-1', 'THEIRS-2'] });
  await press(page, 'Save prize');
  await expect(page.getByRole('alert')).toContainText('changed elsewhere');
  await expect(page.getByRole('button', { name: 'Load the newer version' })).toBeInViewport({
    ratio: 1,
  });
  await press(page, 'Load the newer version');
  await expect(page.getByText('2 codes waiting')).toBeVisible();
  await press(page, 'Save prize');
  await page.waitForURL(/item/);
  expect(await storedPrizes()).toMatchObject([
    { name: 'Blue mug', codes: ['FIRST-1', 'THEIRS-2', 'MINE-3'] },
  ]);
});
