import type { ValidInput } from '../../sdk/contract/index.ts';
import { ACCESS } from '../../sdk/model/audience.ts';
import { MEDIA } from '../../sdk/model/collections.ts';
import { invalidField, StorylensError } from '../../sdk/model/error.ts';
import { formatScopedId, generateId, parseScopedId } from '../../sdk/model/ids.ts';
import type { Media } from '../../sdk/model/media.ts';
import { canSee } from '../../sdk/model/ownership.ts';
import { STORY_DEFAULTS, type Story } from '../../sdk/model/story.ts';
import type { Caller } from '../accounts/caller.ts';
import { getOwnMedia } from '../media/media-records.ts';
import { startProcessing } from '../media/process-media.ts';
import { releaseDropped } from '../media/unused-media.ts';
import { operation } from '../operations/operation.ts';
import type { Transaction } from '../ports/documents.ts';
import { presentStory } from './present-story.ts';
import { propFieldsOf, type StartedMedia } from './story-media.ts';
import { findStory, noSuchStory, storiesOwnedBy, writeStory } from './story-records.ts';

type Edit = ValidInput<'saveStory'>;

export const saveStory = operation('saveStory', ACCESS.stories, async (edit, context) => {
  const { documents, caller, host } = context;
  const storyId =
    edit.storyId ?? formatScopedId({ userId: caller.userId, generatedId: generateId() });

  const saved = await documents.transact(async (transaction) => {
    const story = await storyToEdit(transaction, storyId, edit, caller);
    const readUpload = (path: string): Promise<Media> =>
      getOwnMedia(transaction, path, caller, storyId);
    const posterUpload = edit.posterPath ? asPoster(await readUpload(edit.posterPath)) : undefined;
    const propUploads = await Promise.all(
      (edit.props ?? []).map(async (prop) => ({
        prop,
        upload: await readUpload(prop.path),
      })),
    );

    const attach = attacher(transaction, storyId);
    const poster = posterUpload && attach(posterUpload);
    const props = propUploads.map(({ prop, upload }) => ({
      ...prop,
      ...propFieldsOf(attach(upload)),
    }));

    const edited = writeStory(transaction, {
      ...story,
      name: edit.name ?? story.name,
      description: edit.description ?? story.description,
      poster: poster ? { path: poster.path, media: poster.status } : story.poster,
      props: edit.props ? props : story.props,
      buildUrl: undefined,
      time: Date.now(),
      revision: story.revision + 1,
      editorId: edit.editorId,
    });
    releaseDropped(transaction, story, edited);
    return edited;
  });
  return presentStory(saved, host);
});

async function storyToEdit(
  transaction: Transaction,
  storyId: string,
  { revision, editorId }: Edit,
  caller: Caller,
): Promise<Story> {
  const story = await findStory(transaction, storyId);
  if (!story && !revision && parseScopedId(storyId)?.userId === caller.userId) {
    return newStory(transaction, storyId, caller);
  }
  if (!canSee(caller, story)) throw noSuchStory(storyId);

  // An editor whose last reply was lost is behind too, but only behind itself.
  const isBehind = revision !== undefined && revision !== story.revision;
  if (isBehind && (editorId === undefined || editorId !== story.editorId)) {
    throw new StorylensError('aborted', 'This story was changed in another window.');
  }
  return story;
}

async function newStory(transaction: Transaction, id: string, caller: Caller): Promise<Story> {
  const { userId, requester, quota } = caller;
  const owned = await transaction.count(storiesOwnedBy(userId));
  if (owned >= quota.stories) {
    throw new StorylensError(
      'resource-exhausted',
      `You can keep ${quota.stories} stories. Delete one to make room for another.`,
    );
  }
  const now = Date.now();
  return {
    ...STORY_DEFAULTS,
    id,
    userId,
    requester,
    create: now,
    time: now,
    props: [],
    touchpoints: [],
    published: false,
    revision: 0,
  };
}

function asPoster(upload: Media): Media {
  if (upload.contentType.startsWith('image/')) return upload;
  throw invalidField('posterPath', 'The poster must be a picture.');
}

/** Notes in each upload's record that the story uses it, and starts its processing, once. */
function attacher(transaction: Transaction, storyId: string): (upload: Media) => StartedMedia {
  const attached = new Map<string, StartedMedia>();

  function attach(upload: Media): StartedMedia {
    const media = { ...upload, storyIds: [...new Set([...upload.storyIds, storyId])] };
    if (!media.status) return startProcessing(transaction, media);
    if (!upload.storyIds.includes(storyId)) transaction.set(MEDIA, media);
    return { ...media, status: media.status };
  }

  return (upload) => {
    const media = attached.get(upload.id) ?? attach(upload);
    attached.set(upload.id, media);
    return media;
  };
}
