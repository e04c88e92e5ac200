import { expect, test } from 'vitest';
import { NOTHING, partingsOf, withChosen } from './move-choice.ts';

const teaser = { id: 'teaser', gifts: [], fallback: { kind: 'story', storyId: 'sale' } };
const sale = { id: 'sale', gifts: [{ promotionId: 'autumn' }] };
const home = { id: 'home', storyIds: ['teaser', 'deleted', 'sale'] };
const work = { stories: [teaser, sale], playlists: [home], promotions: [] };

test('a playlist brings those of its stories that the account has, and unticking it leaves them', () => {
  const choice = withChosen(NOTHING, 'playlistIds', ['home'], true, work);
  expect(choice).toMatchObject({ playlistIds: ['home'], storyIds: ['teaser', 'sale'] });
  expect(partingsOf(choice, work)).toEqual({ playlists: [], fallbacks: [], gifts: [sale] });
  expect(withChosen(choice, 'playlistIds', ['home'], false, work).storyIds).toHaveLength(2);
});

test('names what a choice would cut apart', () => {
  const choice = withChosen(NOTHING, 'storyIds', ['teaser'], true, work);
  expect(partingsOf(choice, work)).toEqual({ playlists: [home], fallbacks: [teaser], gifts: [] });
});
