import type { ReactNode } from 'react';
import type { Story } from 'storylens';
import { isProcessing, storyTitle } from '../../../sdk/model/story.ts';
import { SelectField } from '../../../widgets/ui/select-field.tsx';
import { TextField } from '../../../widgets/ui/text-field.tsx';

const STANDINGS = ['Published', 'Draft', 'Transcoding', 'Disabled', 'Taken down'] as const;

type Standing = (typeof STANDINGS)[number];

export function standingOf(story: Story): Standing {
  if (story.takenDown) return 'Taken down';
  if (story.disabled) return 'Disabled';
  if (isProcessing(story)) return 'Transcoding';
  return story.published ? 'Published' : 'Draft';
}

export interface Search {
  words: string;
  standing: Standing | '';
}

export const NO_SEARCH: Search = { words: '', standing: '' };

/** So that "cafe" finds "Café". */
const plain = (text: string): string => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();

export function matches(story: Story, { words, standing }: Search): boolean {
  if (standing && standingOf(story) !== standing) return false;
  const text = plain(`${storyTitle(story)} ${story.description}`);
  return plain(words)
    .split(/\s+/)
    .every((word) => text.includes(word));
}

export function StorySearch({
  search,
  onChange,
}: {
  search: Search;
  onChange(search: Search): void;
}): ReactNode {
  return (
    <search className="story-search">
      <TextField
        label="Search"
        type="search"
        value={search.words}
        onChange={(words) => onChange({ ...search, words })}
      />
      <SelectField<Search['standing']>
        label="State"
        value={search.standing}
        options={[['', 'Any'], ...STANDINGS.map((standing) => [standing, standing] as const)]}
        onChange={(standing) => onChange({ ...search, standing })}
      />
    </search>
  );
}
