import { dayAt } from '../../sdk/model/calendar-day.ts';
import { SCENES } from '../../sdk/model/collections.ts';
import { MINUTE_MS } from '../../sdk/model/durations.ts';
import type { SocialCounts } from '../../sdk/model/engagement.ts';
import { type Counts, type Measure, sumCounts } from '../../sdk/model/report.ts';
import { storyTitle } from '../../sdk/model/story.ts';
import { USERS } from '../accounts/collections.ts';
import { findHeir } from '../accounts/former-guests.ts';
import type { JobType } from '../jobs/job.ts';
import type { DocumentReader, Transaction } from '../ports/documents.ts';
import { drain } from '../ports/drain.ts';
import { prepareDays, prepareSocial } from './add-counts.ts';
import { type DayCounts, STORY_EVENTS, type StoryEvent } from './report-records.ts';
import { readTimeZone } from './time-zone.ts';

const MEASURE_OF: Record<StoryEvent['kind'], Measure> = {
  view: 'views',
  completion: 'completions',
  touchpoint: 'touchpoints',
  entry: 'entries',
  socialClick: 'socialClicks',
  share: 'shares',
};

/** An event goes in the transaction that counts it, so it counts once however often this runs. */
export const rollUpJob: JobType<{ ownerId: string }> = {
  name: 'rollUpEvents',
  lane: 'quick',
  timeLimitMs: 10 * MINUTE_MS,

  run: ({ ownerId }, { documents }) =>
    drain(
      documents,
      { from: STORY_EVENTS, where: [['ownerId', '==', ownerId]] },
      async (transaction, events) => {
        const owner =
          (await transaction.get(USERS, ownerId))?.id ??
          (await findHeir(transaction, ownerId))?.userId;
        if (owner) await addUp(transaction, owner, events);
        for (const { id } of events) transaction.delete(STORY_EVENTS, id);
      },
    ),
};

async function addUp(
  transaction: Transaction,
  ownerId: string,
  events: StoryEvent[],
): Promise<void> {
  const timeZone = await readTimeZone(transaction, ownerId);
  const days = events.map((event) => dayOf(event, timeZone));
  const social = await Promise.all(
    events.filter(isSocial).map((event) => socialOf(transaction, event)),
  );

  const writeDays = await prepareDays(transaction, ownerId, days);
  const writeSocial = await prepareSocial(transaction, ownerId, social);
  writeDays();
  writeSocial();
}

function dayOf(
  { time, storyId, code = '', site, kind, viewer }: StoryEvent,
  timeZone: string,
): DayCounts {
  const day = dayAt(time, timeZone);
  const counted: Partial<Counts> = {
    [MEASURE_OF[kind]]: 1,
    ...(viewer && { [`${viewer}Viewers`]: 1 }),
  };
  const sites = kind === 'view' && site ? [{ site, views: 1 }] : [];
  return { id: `${day}_${storyId}_${code}`, day, storyId, code, counts: sumCounts(counted), sites };
}

function isSocial({ kind }: StoryEvent): boolean {
  return kind === 'socialClick' || kind === 'share';
}

async function socialOf(
  reader: DocumentReader,
  { storyId, time, kind, network }: StoryEvent,
): Promise<SocialCounts> {
  const scene = await reader.get(SCENES, storyId);
  const one = { [network ?? 'other']: 1 };
  return {
    id: storyId,
    storyName: storyTitle(scene ?? { name: '' }),
    time,
    clicks: kind === 'socialClick' ? one : {},
    shares: kind === 'share' ? one : {},
  };
}
