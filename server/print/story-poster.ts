import { SCENES } from '../../sdk/model/documents/collections.ts';
import { StorylensError } from '../../sdk/model/errors/error.ts';
import type { MediaOutput } from '../../sdk/model/media/media.ts';
import { msg } from '../../sdk/model/messages/message.ts';
import { ownPosterOf } from '../../sdk/model/stories/slide-poster.ts';
import { type PosterCrop, type Story, storyTitle } from '../../sdk/model/stories/story.ts';
import { inLanguage } from '../../sdk/model/versions/versions.ts';
import { translatorFor } from '../messages/translator.ts';
import type { DocumentReader } from '../ports/documents.ts';

/** The poster that a story prints. */
export interface StoryPoster {
  storyId: string;
  /** The story's. */
  name: string;
  path: string;
  /** What viewers are shown. */
  copy: MediaOutput;
  crop?: PosterCrop;
  /** The working copy has another. */
  isReplaced: boolean;
}

/** What is published, if anything is: that is the poster which the lens knows. */
export async function findPoster(
  reader: DocumentReader,
  story: Story,
  locale: string | undefined,
): Promise<StoryPoster | undefined> {
  const content = (await reader.get(SCENES, story.id)) ?? story;
  const poster = ownPosterOf(content);
  if (poster?.media.state !== 'ready') return undefined;

  const { path, media: copy } = poster;
  const isReplaced = path !== story.poster?.path;
  const crop = isReplaced ? story.publishedCrop : story.posterCrop;
  const name = storyTitle(inLanguage(content, locale), translatorFor(locale));
  return { storyId: story.id, name, path, copy, crop, isReplaced };
}

export function noPoster(): StorylensError {
  return new StorylensError(
    'failed-precondition',
    msg('error.print.posterMissing', 'Add a poster before you print.'),
  );
}
