import { type Owned, visibleTo } from '../accounts/ownership.ts';
import { type Membership, queryMembership } from '../brands/membership.ts';
import { CHAT_QUERIES } from '../chats/chat-queries.ts';
import type { Media } from '../media/media.ts';
import { PROMOTION_QUERIES } from '../promotions/promotion-queries.ts';
import { REMINDER_QUERIES } from '../reminders/reminder.ts';
import type { SocialCounts, TouchpointUse } from '../reports/engagement.ts';
import type { Story } from '../stories/story.ts';
import { ALL_STORIES, MEDIA, socialCounts, touchpointUses } from './collections.ts';
import type { Document, Filter, Query } from './document.ts';

interface ActivityFilter {
  after: number;
  before?: number;
  storyId?: string;
  /** One of that story's codes. */
  code?: string;
  limit: number;
}

/**
 * Every query that a client may keep open. Each takes its viewer from the session, so
 * it can show only what is theirs. They are plain data, which any back end can run.
 */
export const LIVE_QUERIES = {
  ...REMINDER_QUERIES,
  ...CHAT_QUERIES,
  ...PROMOTION_QUERIES,
  myStories: (viewer: Owned, { limit }: { limit: number }): Query<Story> => ({
    from: ALL_STORIES,
    where: visibleTo(viewer),
    orderBy: ['create', 'desc'],
    limit,
  }),

  myActivity: ({ userId }: Owned, filter: ActivityFilter): Query<TouchpointUse> => {
    const { after, before, storyId, code, limit } = filter;
    const where: Filter<TouchpointUse>[] = [['time', '>', after]];
    if (before) where.push(['time', '<', before]);
    if (storyId) where.push(['storyId', '==', storyId]);
    if (storyId && code) where.push(['code', '==', code]);
    return { from: touchpointUses(userId), where, orderBy: ['time', 'desc'], limit };
  },

  mySocial: ({ userId }: Owned, { limit }: { limit: number }): Query<SocialCounts> => ({
    from: socialCounts(userId),
    orderBy: ['time', 'desc'],
    limit,
  }),

  myMembership: ({ userId }: Owned, { brandId }: { brandId: string }): Query<Membership> =>
    queryMembership(brandId, userId),

  myUpload: (viewer: Owned, { path }: { path: string }): Query<Media> => ({
    from: MEDIA,
    where: [...visibleTo(viewer), ['path', '==', path]],
    limit: 1,
  }),
};

type LiveQueries = typeof LIVE_QUERIES;

export type LiveName = keyof LiveQueries;
export type LiveInput<Name extends LiveName> = Parameters<LiveQueries[Name]>[1];
export type LiveItem<Name extends LiveName> =
  ReturnType<LiveQueries[Name]> extends Query<infer Item> ? Item : never;

/** For a name that is known only when the code runs. The input must be that query's. */
export function buildLiveQuery(name: LiveName, viewer: Owned, input: unknown): Query<Document> {
  const build = LIVE_QUERIES[name] as (viewer: Owned, input: unknown) => Query<Document>;
  return build(viewer, input);
}

interface Granted {
  grants?: readonly string[];
}

/** A session's queries must then be opened anew, to be judged by what is left to it. */
export function hasLostGrant(before: Granted, now: Granted): boolean {
  return (now.grants ?? []).length < (before.grants ?? []).length;
}
