import type { Playlist, Promotion, Story } from 'storylens';
import { MOST_COPIES, type MoveChoice } from '../../../../sdk/model/brands/move.ts';

/** What a person has in their own account, and could bring. */
export interface OwnWork {
  stories: Story[];
  playlists: Playlist[];
  promotions: Promotion[];
}

/** What a choice would cut apart. Each is a list of those whose visitors would notice. */
export interface Partings {
  /** They lose the stories that end up with the other owner. */
  playlists: Playlist[];
  /** Outside their schedule, they lead to a story that ends up with the other owner. */
  fallbacks: Story[];
  /** Their button goes on opening a promotion of the account's. */
  gifts: Story[];
}

export const NOTHING: MoveChoice = { storyIds: [], playlistIds: [], promotionIds: [] };

/** Ticks or unticks some things of one kind. A playlist that is ticked brings its stories. */
export function withChosen(
  choice: MoveChoice,
  kind: keyof MoveChoice,
  ids: string[],
  isChosen: boolean,
  work: OwnWork,
): MoveChoice {
  const others = choice[kind].filter((id) => !ids.includes(id));
  if (!isChosen) return { ...choice, [kind]: others };

  const most = kind === 'promotionIds' ? MOST_COPIES : undefined;
  const changed = { ...choice, [kind]: [...others, ...ids].slice(0, most) };
  if (kind !== 'playlistIds') return changed;

  const listed = work.playlists.flatMap(({ id, storyIds }) => (ids.includes(id) ? storyIds : []));
  const own = work.stories.map(({ id }) => id).filter((id) => listed.includes(id));
  return withChosen(changed, 'storyIds', own, true, work);
}

export function partingsOf({ storyIds, playlistIds }: MoveChoice, work: OwnWork): Partings {
  const moves = (storyId: string): boolean => storyIds.includes(storyId);
  const isOwn = (storyId: string): boolean => work.stories.some(({ id }) => id === storyId);
  return {
    playlists: work.playlists.filter((playlist) =>
      playlist.storyIds.some((id) => isOwn(id) && moves(id) !== playlistIds.includes(playlist.id)),
    ),
    fallbacks: work.stories.filter(
      ({ id, fallback }) =>
        fallback?.kind === 'story' &&
        isOwn(fallback.storyId) &&
        moves(id) !== moves(fallback.storyId),
    ),
    gifts: work.stories.filter(({ id, gifts }) => moves(id) && gifts.length > 0),
  };
}
