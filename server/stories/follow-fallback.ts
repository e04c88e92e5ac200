import { SCENES } from '../../sdk/model/documents/collections.ts';
import { type ErrorDetails, hasCode, StorylensError } from '../../sdk/model/errors/error.ts';
import { offAirReason } from '../../sdk/model/stories/on-air.ts';
import type { Scene } from '../../sdk/model/stories/story.ts';
import { USERS } from '../accounts/collections.ts';
import { destinationOf } from '../brands/move/move-records.ts';
import type { RequestContext } from '../operations/request-context.ts';
import type { DocumentReader } from '../ports/documents.ts';
import { readScene } from './story-records.ts';

/** A year of monthly stories, each leading to the next. It also ends a circle. */
const MOST_HOPS = 12;

interface WayOn extends Pick<ErrorDetails, 'nextStoryId' | 'link'> {
  /** The story that has the last word. */
  lastStoryId: string;
}

/** Where its owner sends people while a story is outside its schedule. */
export async function followFallback(scene: Scene, context: RequestContext): Promise<WayOn> {
  const last = await endOfChain(context.documents, scene);
  if (last && !offAirReason(last)) return { lastStoryId: last.id, nextStoryId: last.id };
  if (last?.fallback?.kind !== 'link') return { lastStoryId: scene.id };

  const { url } = last.fallback;
  const link = { url, isDirect: await mayRedirect(last.userId, url, context) };
  return { lastStoryId: last.id, link };
}

/** As `readScene`, but outside the schedule its error also says where to go instead. */
export async function readSceneToWatch(storyId: string, context: RequestContext): Promise<Scene> {
  try {
    return await readScene(context.documents, storyId);
  } catch (error) {
    if (!hasCode(error, 'not-found') || !error.details.offAir) throw error;
    const scene = await context.documents.get(SCENES, storyId);
    if (!scene?.fallback) throw error;
    const { nextStoryId, link } = await followFallback(scene, context);
    throw new StorylensError(error.code, error.reason, { ...error.details, nextStoryId, link });
  }
}

/** The first story along the fallbacks that is on the air, or that leads to no other. */
async function endOfChain(reader: DocumentReader, first: Scene): Promise<Scene | undefined> {
  let scene = first;
  for (let hops = 0; offAirReason(scene) && scene.fallback?.kind === 'story'; hops++) {
    const next = hops < MOST_HOPS ? await reader.get(SCENES, scene.fallback.storyId) : undefined;
    if (!next || next.disabled || !(await haveOneOwner(reader, first, next))) return undefined;
    scene = next;
  }
  return scene;
}

/** Or they will have, as one has moved into a brand and the other is about to. */
async function haveOneOwner(reader: DocumentReader, one: Scene, other: Scene): Promise<boolean> {
  if (one.userId === other.userId) return true;
  if ((await destinationOf(reader, one)) === other.userId) return true;
  return (await destinationOf(reader, other)) === one.userId;
}

/**
 * Anybody can be a guest, and must not be able to borrow the host's name for a redirect. A link
 * back to the host might be this very code.
 */
async function mayRedirect(
  ownerId: string,
  url: string,
  { documents, host }: RequestContext,
): Promise<boolean> {
  const owner = await documents.get(USERS, ownerId);
  const isToHost = new URL(url).hostname === new URL(host).hostname;
  return owner !== undefined && !owner.isAnonymous && !isToHost;
}
