import { readFile } from 'node:fs/promises';
import { ACCESS } from '../../sdk/model/accounts/audience.ts';
import { SCENES } from '../../sdk/model/documents/collections.ts';
import { StorylensError } from '../../sdk/model/errors/error.ts';
import type { Logo } from '../../sdk/model/kits/brand-kit.ts';
import { JPEG_QUALITY } from '../../sdk/model/media/image-size.ts';
import { msg } from '../../sdk/model/messages/message.ts';
import { ownPosterOf } from '../../sdk/model/stories/slide-poster.ts';
import { type Story, type StoryContent, storyTitle } from '../../sdk/model/stories/story.ts';
import { HOUR_MS } from '../../sdk/model/time/durations.ts';
import { USERS } from '../accounts/collections.ts';
import { shownKit } from '../kits/read-kit.ts';
import { openPicture } from '../media/pictures.ts';
import { translatorFor } from '../messages/translator.ts';
import { ownerOperation } from '../operations/operation.ts';
import type { DocumentReader } from '../ports/documents.ts';
import type { FileStore } from '../ports/files.ts';
import type { RateLimit } from '../ports/rate-limiter.ts';
import { readOwnCode } from './code-records.ts';

const PRINTING: RateLimit = {
  name: 'posters printed',
  allowance: 200,
  windowMs: HOUR_MS,
  refusal: msg(
    'error.limit.prints',
    'Too many posters have been made from this network. Please try again later.',
  ),
};

/** What is published, if anything is: that is the poster which the lens knows. */
export async function contentToPrint(reader: DocumentReader, story: Story): Promise<StoryContent> {
  return (await reader.get(SCENES, story.id)) ?? story;
}

export const printPoster = ownerOperation(
  'printPoster',
  ACCESS.stories,
  'editStories',
  async ({ code, paper }, context) => {
    const { documents, files, limiter, address, actor, host } = context;
    await limiter.spend(PRINTING, address);
    const { story } = await readOwnCode(documents, code, actor);
    const content = await contentToPrint(documents, story);
    const poster = ownPosterOf(content)?.media;
    if (poster?.state !== 'ready') {
      throw new StorylensError(
        'failed-precondition',
        msg('error.print.posterMissing', 'Add a poster before you print.'),
      );
    }

    const jpeg = await files.withLocalFile(files.keyAt(poster.url), (file) =>
      openPicture(file)
        .jpeg({ quality: JPEG_QUALITY * 100, chromaSubsampling: '4:4:4' })
        .toBuffer(),
    );
    const kit = shownKit(await documents.get(USERS, story.userId));
    // Loaded on demand: it would add a third of a second to every start.
    const { drawPosterPdf } = await import('./poster-pdf.ts');
    const t = translatorFor();
    const pdf = await drawPosterPdf(t, {
      title: storyTitle(content, t),
      picture: { ...poster, jpeg },
      paper,
      host,
      code,
      kit,
      logoPng: kit?.logo && (await readLogo(kit.logo, files)),
    });
    return { pdf: pdf.toString('base64') };
  },
);

/** A file that the server has lost must not keep a poster from the printer. */
async function readLogo({ url }: Logo, files: FileStore): Promise<Buffer | undefined> {
  const key = files.keyAt(url);
  return (await files.has(key)) ? files.withLocalFile(key, (file) => readFile(file)) : undefined;
}
