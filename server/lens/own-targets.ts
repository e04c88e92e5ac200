import { ACCESS } from '../../sdk/model/accounts/audience.ts';
import { invalidField, StorylensError } from '../../sdk/model/errors/error.ts';
import type { TargetStatus } from '../../sdk/model/lens/lens.ts';
import { msg } from '../../sdk/model/messages/message.ts';
import type { Story } from '../../sdk/model/stories/story.ts';
import { HOUR_MS } from '../../sdk/model/time/durations.ts';
import { forAuthors } from '../accounts/actor.ts';
import { enqueueUnlessQueued, isQueued } from '../jobs/merging.ts';
import { publicAddress } from '../media/media-addresses.ts';
import { type ActorContext, ownerOperation } from '../operations/operation.ts';
import type { RateLimit } from '../ports/rate-limiter.ts';
import { readOwnStory } from '../stories/story-records.ts';
import { announceTarget, targetJob } from './target-job.ts';
import { findSoundTarget, NOTHING_TO_FIND, pictureOf, statusOf } from './target-records.ts';

const FORCED_BUILDS: RateLimit = {
  name: 'forced target builds',
  allowance: 60,
  windowMs: HOUR_MS,
  refusal: msg(
    'error.limit.posterRebuilds',
    'Posters have been rebuilt often enough from this network. Please try again later.',
  ),
};

export const buildTarget = ownerOperation(
  'buildTarget',
  forAuthors(ACCESS.stories),
  'editStories',
  async ({ storyId, force }, context) => {
    const story = await readOwnStory(context.documents, storyId, context.actor);
    if (force) await context.limiter.spend(FORCED_BUILDS, context.address);
    return targetOf(story, force, context);
  },
);

export const train = ownerOperation(
  'train',
  forAuthors(ACCESS.stories),
  'editStories',
  async ({ storyId, url }, context) => {
    const story = await readOwnStory(context.documents, storyId, context.actor);
    // The address only names the picture. It is never fetched.
    const names = [
      story.poster?.path,
      story.targetUrl && publicAddress(story.targetUrl, context.host),
    ];
    if (story.poster && !names.includes(url.trim())) {
      throw invalidField(
        'url',
        msg(
          'error.lens.otherPoster',
          "Must be the story's poster: its targetUrl, or the path of its upload.",
        ),
      );
    }
    return targetOf(story, false, context);
  },
);

async function targetOf(
  story: Story,
  force: boolean,
  context: ActorContext,
): Promise<TargetStatus> {
  const { documents, host } = context;
  if (story.posterFromSlide) throw new StorylensError('failed-precondition', NOTHING_TO_FIND);
  if (!story.poster)
    throw new StorylensError(
      'failed-precondition',
      msg('error.lens.posterMissing', 'Add a poster first.'),
    );

  const picture = pictureOf(story);
  const target = picture && (await findSoundTarget(context, picture));
  const order = { storyId: story.id, unwanted: target?.url };
  if (target && !force && !(await isQueued(documents, targetJob, order))) {
    await documents.transact((transaction) => announceTarget(transaction, story.id));
    return statusOf(story, target, host);
  }

  await enqueueUnlessQueued(documents, targetJob, order);
  return statusOf(story, undefined, host);
}
