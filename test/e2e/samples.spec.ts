import { expect } from '@playwright/test';
import { createClient } from '../../sdk/index.ts';
import { test } from './fixtures.ts';

// It needs no browser. It stands here because the flows' demo has the samples transcoded already.
test('the demo names a story that is ready to play, and its partner page embeds it', async ({
  demo,
}) => {
  const { url, partnerUrl, storyId, promotionId, ownerId } = demo;
  const client = createClient({ host: url });
  const bundle = await client.stories.get(storyId);
  expect(bundle).toMatchObject({ userId: ownerId, state: 'ready' });
  expect(bundle.slides[0].parts).toHaveLength(2);

  const offer = await client.promotions.get(promotionId);
  expect(offer).toMatchObject({ phase: 'open', pictureUrl: expect.any(String) });
  expect(offer.prizes.map(({ draw }) => draw)).toEqual(['at-end', 'instant', 'first-come']);

  const page = await (await fetch(partnerUrl)).text();
  expect(page).toContain(`src="${url}/embed.js"`);
  expect(page).toContain(`story="${storyId}"`);
  expect(page).not.toContain('{{');
});
