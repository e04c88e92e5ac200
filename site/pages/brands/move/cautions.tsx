import type { ReactNode } from 'react';
import type { Story } from 'storylens';
import type { MoveChoice } from '../../../../sdk/model/brands/move.ts';
import { storyTitle } from '../../../../sdk/model/stories/story.ts';
import { Notice } from '../../../../widgets/ui/notice.tsx';
import { useTranslate } from '../../../../widgets/ui/use-translate.ts';
import { client, personalClient } from '../../../client.ts';
import { useOwner } from '../../../owner/use-owner.ts';
import { queryOf, useOwnQuery } from '../../../queries.ts';
import { type OwnWork, partingsOf } from './move-choice.ts';

/** Whatever visitors would notice of this move. */
export function Cautions({ choice, work }: { choice: MoveChoice; work: OwnWork }): ReactNode {
  const t = useTranslate();
  const hasListOfSites = Boolean(useOwner().data?.embedOrigins?.length);
  const own = useOwnQuery(queryOf(personalClient.roles.getClaims)).data;
  const brands = useOwnQuery(queryOf(client.roles.getClaims)).data;
  const leavesWorld = own?.creator === 'approved' && brands && brands.creator !== 'approved';
  const movesStories = choice.storyIds.length > 0;

  const { playlists, fallbacks, gifts } = partingsOf(choice, work);
  const listOf = (names: string[]): string => new Intl.ListFormat(t.locale).format(names);
  const titlesOf = (stories: Story[]): string => listOf(stories.map((one) => storyTitle(one, t)));

  const cautions = [
    playlists.length > 0 &&
      t(
        'site.move.partedPlaylists',
        'A playlist shows only its own owner’s stories, so some will drop out of {names}.',
        { names: listOf(playlists.map(({ name }) => name)) },
      ),
    fallbacks.length > 0 &&
      t(
        'site.move.partedFallbacks',
        'When off the air, {names} will not lead on to the next story unless both move.',
        { names: titlesOf(fallbacks) },
      ),
    gifts.length > 0 &&
      t(
        'site.move.gifts',
        'The prize button of {names} will go on opening your own promotion, until somebody gives it one of the brand’s.',
        { names: titlesOf(gifts) },
      ),
    movesStories &&
      leavesWorld &&
      t(
        'site.move.notCreator',
        'The brand is not a creator yet. Until it is, these stories will be on no public page and in no category.',
      ),
    movesStories &&
      hasListOfSites &&
      t('site.move.sites', 'These stories will play only on the sites that the brand has listed.'),
  ];
  return cautions
    .filter((caution) => typeof caution === 'string')
    .map((caution) => (
      <Notice key={caution} tone="warning">
        {caution}
      </Notice>
    ));
}
