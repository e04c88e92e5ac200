import { copyFile, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { uploadName } from '../../sdk/model/file-name.ts';
import { formatUploadPath } from '../../sdk/model/upload-path.ts';
import { CLAIMS, SESSIONS } from '../accounts/collections.ts';
import { openSession } from '../accounts/sessions.ts';
import { setLogin } from '../accounts/users.ts';
import { acceptUpload } from '../media/accept-upload.ts';
import { callOperation } from '../operations/call-operation.ts';
import type { RequestContext } from '../operations/request-context.ts';
import type { Services } from '../ports/services.ts';
import { findStory } from '../stories/story-records.ts';
import {
  SAMPLE_OWNER,
  type SampleCatalogue,
  type SampleStory,
  sampleFile,
  sampleId,
  sampleStoryId,
} from './sample-catalogue.ts';

/** Publishes the sample stories as their owner would. It runs once for a data folder. */
export async function loadSamples(
  { brand, stories }: SampleCatalogue,
  services: Services,
  host: string,
): Promise<void> {
  const { documents, config, tokens } = services;
  if ((await config.read()).featuredStoryIds.length > 0) return;

  const { session } = await documents.transact(async (transaction) => {
    const { id, email } = SAMPLE_OWNER;
    setLogin(
      transaction,
      { id, name: brand, isAnonymous: false, emailVerified: true },
      { channel: 'email', address: email },
    );
    transaction.set(CLAIMS, { id, creator: 'approved', owner: true, manager: false });
    return openSession(transaction, { userId: SAMPLE_OWNER.id });
  });
  const context = { ...services, host, address: 'demo', token: await tokens.issue(session.id) };

  for (const story of stories) {
    const known = await findStory(documents, sampleStoryId(story.slug));
    if (!known?.published) await publishSample(story, context);
  }

  await config.update({ featuredStoryIds: stories.map(({ slug }) => sampleStoryId(slug)) });
  await documents.transact(async (transaction) => transaction.delete(SESSIONS, session.id));
}

async function publishSample(story: SampleStory, context: RequestContext): Promise<void> {
  const storyId = sampleStoryId(story.slug);
  const poster = await upload(story, 'poster.jpg', context);
  const clip = {
    ...(await upload(story, 'clip.mp4', context)),
    captions: await readFile(sampleFile(story, 'captions.vtt'), 'utf8'),
  };
  const slides = await Promise.all(
    story.slides.map(async ({ file, alt }) => ({ ...(await upload(story, file, context)), alt })),
  );

  const { name, description } = story;
  const edit = { storyId, name, description, posterPath: poster.path, props: [clip, ...slides] };
  await callOperation('saveStory', edit, context);
  await callOperation('publishStory', { storyId }, context);
}

async function upload(
  story: SampleStory,
  file: string,
  services: Services,
): Promise<{ id: string; path: string }> {
  const id = sampleId(`${story.slug}/${file}`);
  const path = formatUploadPath({ userId: SAMPLE_OWNER.id, name: uploadName(id, file) });

  await services.files.withScratchFolder(async (scratch) => {
    const localFile = join(scratch, file);
    await copyFile(sampleFile(story, file), localFile);
    await acceptUpload({ userId: SAMPLE_OWNER.id, path, localFile }, services);
  });
  return { id, path };
}
