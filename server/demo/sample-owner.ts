import { copyFile } from 'node:fs/promises';
import { join } from 'node:path';
import { uploadName } from '../../sdk/model/media/file-name.ts';
import { formatUploadPath } from '../../sdk/model/uploads/upload-path.ts';
import { SESSIONS } from '../accounts/collections.ts';
import { openSession } from '../accounts/sessions.ts';
import { acceptUpload } from '../media/accept-upload.ts';
import type { RequestContext } from '../operations/request-context.ts';
import type { Services } from '../ports/services.ts';
import { wholeLocalFile } from '../ports/whole-local-file.ts';
import {
  SAMPLE_BRAND_ID,
  SAMPLE_OWNER,
  type SampleStory,
  sampleFile,
  sampleId,
} from './sample-catalogue.ts';
import { SAMPLE_MEMBERS } from './sample-people.ts';

/** Lends a session, for calling the real operations as that user would. */
export async function asUser<Result>(
  userId: string,
  services: Services,
  host: string,
  work: (context: RequestContext) => Promise<Result>,
): Promise<Result> {
  const { documents, tokens } = services;
  const { session } = await documents.transact(async (transaction) =>
    openSession(transaction, { userId }),
  );
  try {
    return await work({
      ...services,
      host,
      address: 'demo',
      // On Firebase only a client can get a real token, by trading for it.
      token: session.id,
      tokens: { ...tokens, verify: async (sessionId) => sessionId },
    });
  } finally {
    await documents.transact(async (transaction) => transaction.delete(SESSIONS, session.id));
  }
}

/** The same for a member who acts for the sample brand. */
export function asMember<Result>(
  role: keyof typeof SAMPLE_MEMBERS,
  services: Services,
  host: string,
  work: (context: RequestContext) => Promise<Result>,
): Promise<Result> {
  return asUser(SAMPLE_MEMBERS[role].id, services, host, (context) =>
    work({ ...context, brand: SAMPLE_BRAND_ID }),
  );
}

/** Puts one of a sample story's files in the sample owner's folder. */
export async function uploadSample(
  story: SampleStory,
  file: string,
  services: Services,
): Promise<{ id: string; path: string }> {
  const id = sampleId(`${story.slug}/${file}`);
  const path = formatUploadPath({ folder: SAMPLE_OWNER.id, name: uploadName(id, file) });

  await services.files.withScratchFolder(async (scratch) => {
    const localFile = join(scratch, file);
    await copyFile(sampleFile(story, file), localFile);
    const copy = await wholeLocalFile(localFile, services.files);
    await acceptUpload(
      { userId: SAMPLE_OWNER.id, path, file: copy, mayReplace: () => true },
      services,
    );
  });
  return { id, path };
}
