import type { Client } from '../../sdk/index.ts';
import { generateId } from '../../sdk/model/documents/ids.ts';
import { makePicture } from './media-fixtures.ts';

export async function upload(client: Client, file: File) {
  const task = await client.media.upload(file);
  await task.done;
  return task.path;
}

export async function uploadAndProcess(client: Client, file: File) {
  return client.media.process(await upload(client, file));
}

interface StoryParts {
  name?: string;
  externalId?: string;
  description?: string;
  categoryId?: string;
  showUntil?: number;
  poster?: File;
  touchpoints?: object[];
  socials?: object[];
  slides?: { file: File; captions?: string; alt?: string; stickers?: object[] }[];
}

/** A working copy whose files are all ready. */
export async function draftStory(
  client: Client,
  { poster, slides = [], ...texts }: StoryParts = {},
) {
  const posterPath = await upload(client, poster ?? (await makePicture()));
  const props = await Promise.all(
    slides.map(async ({ file, ...rest }) => ({
      ...rest,
      id: generateId(),
      path: await upload(client, file),
    })),
  );
  await Promise.all(
    [posterPath, ...props.map(({ path }) => path)].map((path) => client.media.process(path)),
  );
  return client.stories.save({ name: 'Sample story', ...texts, posterPath, props });
}

export async function publishStory(client: Client, parts?: StoryParts) {
  return client.stories.publish((await draftStory(client, parts)).id);
}
