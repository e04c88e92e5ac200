import { expect } from '@playwright/test';
import { makePicture, makeVideo } from '../support/media-fixtures.ts';
import { choose, expectVideoPlays, goToStep, press, recordTexts, test } from './fixtures.ts';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

test('a guest makes a story, pastes its snippet on another site, and it plays there, also after a restart', async ({
  page,
  newDevice,
  ownServer,
  otherSite,
}) => {
  await page.goto(`${ownServer.url}/stories/lens`);
  await page.getByLabel('Name').fill('Zoë’s "market" <day>');
  await press(page, 'Next');
  await choose(page, 'Choose a poster', await makePicture());
  await expect(page.getByAltText('Your poster')).toBeVisible();
  await press(page, 'Next');
  await choose(page, 'Add a video', await makeVideo({ seconds: 7 }));
  await goToStep(page, 'Ready');
  await press(page, 'Publish');
  const saidByButton = await recordTexts(page.getByRole('button', { name: 'Copy snippet' }));
  await press(page, 'Copy snippet');
  await expect.poll(saidByButton).toContain('Copied');
  const partnerPage = otherSite.publish(await page.evaluate(() => navigator.clipboard.readText()));

  async function watchAsStranger() {
    const visitor = await newDevice();
    await visitor.goto(partnerPage);
    await expectVideoPlays(visitor.locator('storylens-player'));
    await expect(visitor.getByText('Zoë’s "market" <day>')).toBeVisible();
    await visitor.close();
  }

  await watchAsStranger();
  await ownServer.restart();
  await watchAsStranger();

  await page.goto(`${ownServer.url}/stories`);
  await expect(page.getByRole('listitem').filter({ hasText: 'market' })).toContainText('Published');
});
