import { expect } from '@playwright/test';
import { signedInClient } from '../support/accounts.ts';
import { publishStory } from '../support/stories.ts';
import { press, test } from './fixtures.ts';
import { openSignedIn } from './sign-in.ts';

test('a story is scheduled on the Ready step, and its printed code leads where the owner chose', async ({
  page,
  demo,
  otherSite,
}) => {
  const owner = await signedInClient(demo.url, await openSignedIn(page, demo.url, '/stories'));
  const { id: storyId } = await publishStory(owner);
  const { id: code } = await owner.storyCodes.set(storyId);

  await page.goto(`${demo.url}/stories/lens/ready/${storyId}`);
  await page.getByRole('button', { name: /^Schedule/ }).click();
  await page.getByLabel('Start date').fill('2099-03-01');
  await page.getByLabel('End date').fill('2099-02-01');
  await press(page, 'Done');
  await expect(page.getByLabel('End date')).toHaveAccessibleDescription(/after the start/);
  await page.getByLabel('End date').fill('2099-03-08');
  await press(page, 'Done');
  await press(page, 'Publish changes');
  await expect(page.getByText('It goes on the air by itself')).toBeVisible();

  await page.goto(`${demo.url}/c/${code}`);
  await expect(page.getByRole('heading', { name: 'This story has not started yet' })).toBeVisible();

  const url = otherSite.publish('<p>This week’s offers</p>');
  // A link to the host's own name is never followed unasked, whatever its port.
  const elsewhere = new URL(url);
  elsewhere.hostname = demo.url.includes('localhost') ? '127.0.0.1' : 'localhost';
  const fallback = { kind: 'link', url: elsewhere.href } as const;
  await owner.stories.save({ storyId, showFrom: 0, showUntil: 1, fallback });
  await owner.stories.publish(storyId);
  await page.reload({ waitUntil: 'commit' });
  await expect(page).toHaveURL(elsewhere.href);

  await page.goto(`${demo.url}/stories/story/${storyId}`);
  await expect(page.getByRole('link', { name: `Continue to ${elsewhere.host}` })).toBeVisible();
  await page.goto(`${demo.url}/stories/story/${storyId}?reminder`, { waitUntil: 'commit' });
  await expect(page).toHaveURL(elsewhere.href);
});
