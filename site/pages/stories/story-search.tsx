import type { ReactNode } from 'react';
import type { Story } from 'storylens';
import type { Translate } from '../../../sdk/model/messages/translate.ts';
import { storyTitle } from '../../../sdk/model/stories/story.ts';
import {
  outsidePublishedSchedule,
  STANDING_NAMES,
  STORY_STANDINGS,
  type StoryStanding,
  standingOf,
} from '../../../sdk/model/stories/story-standing.ts';
import { SelectField } from '../../../widgets/ui/select-field.tsx';
import { TextField } from '../../../widgets/ui/text-field.tsx';
import { useTranslate } from '../../../widgets/ui/use-translate.ts';
import { hasWords } from '../../ui/has-words.ts';

export interface Search {
  words: string;
  standing: StoryStanding | '';
}

export const NO_SEARCH: Search = { words: '', standing: '' };

/** A story with something more to say than "Published" is still published. */
function hasStanding(story: Story, standing: StoryStanding): boolean {
  if (standing === 'scheduled' || standing === 'ended')
    return outsidePublishedSchedule(story) === standing;
  return standing === 'published'
    ? story.published && !story.disabled
    : standingOf(story) === standing;
}

export function matches(t: Translate, story: Story, { words, standing }: Search): boolean {
  if (standing && !hasStanding(story, standing)) return false;
  return hasWords(`${storyTitle(story, t)} ${story.description}`, words);
}

export function StorySearch({
  search,
  onChange,
}: {
  search: Search;
  onChange(search: Search): void;
}): ReactNode {
  const t = useTranslate();
  return (
    <search className="story-search">
      <TextField
        label={t('site.search', 'Search')}
        type="search"
        value={search.words}
        onChange={(words) => onChange({ ...search, words })}
      />
      <SelectField<Search['standing']>
        label={t('site.stories.standing', 'State')}
        value={search.standing}
        options={[
          ['', t('site.stories.anyStanding', 'Any')],
          ...STORY_STANDINGS.map((standing) => [standing, t(STANDING_NAMES[standing])] as const),
        ]}
        onChange={(standing) => onChange({ ...search, standing })}
      />
    </search>
  );
}
