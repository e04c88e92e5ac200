import type { LoggedAct } from '../../../sdk/model/brands/brand-log.ts';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../../sdk/model/time/durations.ts';
import type { OwnerEvent, Subscriber } from '../../events/event.ts';
import { enqueue } from '../../jobs/job.ts';
import type { DocumentWriter } from '../../ports/documents.ts';
import { idFor } from '../../secrets.ts';
import { LOG_LIFETIME_MS, type LogRecord, logOf, trimLogJob } from './log-records.ts';

type Details = Pick<LogRecord, 'subjectId' | 'role' | 'count'> & Partial<Pick<LogRecord, 'by'>>;

/** Autosaves come every few seconds. Anything else comes twice only by a retry. */
const EDITS_SHARE_MS = HOUR_MS;
const OTHERS_SHARE_MS = MINUTE_MS;

/** Acts that are alike and in one period have the same id, so the later replaces the earlier with no read. */
function write(writer: DocumentWriter, event: OwnerEvent<LoggedAct>, details: Details = {}): void {
  const { type: act, ownerId: brandId, personId, keyId, forBrand } = event;
  if (!forBrand) return;

  const time = Date.now();
  const isEdit = act.endsWith('.edited') || act === 'kit.changed';
  const period = Math.floor(time / (isEdit ? EDITS_SHARE_MS : OTHERS_SHARE_MS));
  const id = idFor(JSON.stringify([event, period]));
  const by = personId ? 'person' : 'program';
  writer.set(logOf(brandId), { id, brandId, time, act, by, personId, keyId, ...details });

  const day = Math.floor(time / DAY_MS);
  enqueue(writer, trimLogJob, { brandId, day }, (day + 1) * DAY_MS + LOG_LIFETIME_MS);
}

type Handler<Facts> = (writer: DocumentWriter, event: OwnerEvent<LoggedAct> & Facts) => void;

const onStory: Handler<{ storyId: string }> = (writer, event) =>
  write(writer, event, { subjectId: event.storyId });

const onPlaylist: Handler<{ playlistId: string }> = (writer, event) =>
  write(writer, event, { subjectId: event.playlistId });

const onPromotion: Handler<{ promotionId: string }> = (writer, event) =>
  write(writer, event, { subjectId: event.promotionId });

const onWebhook: Handler<{ webhookId: string }> = (writer, event) =>
  write(writer, event, { subjectId: event.webhookId });

export const logWriting: Required<Pick<Subscriber, LoggedAct>> = {
  'story.edited': onStory,
  'story.published': onStory,
  'story.unpublished': onStory,
  'story.disabled': onStory,
  'story.enabled': onStory,
  'story.deleted': onStory,
  'stories.moved': (writer, event) => write(writer, event, { count: event.count }),
  'playlist.edited': onPlaylist,
  'playlist.deleted': onPlaylist,

  'promotion.edited': onPromotion,
  'promotion.enabled': onPromotion,
  'promotion.disabled': onPromotion,
  'promotion.ended': onPromotion,
  'promotion.drawn': (writer, event) =>
    write(writer, event, { subjectId: event.promotionId, by: 'automatic' }),
  'promotion.deleted': onPromotion,
  'prize.forfeited': onPromotion,
  'prize.redrawn': onPromotion,
  'entries.exported': onPromotion,

  'member.invited': (writer, event) =>
    write(writer, event, { subjectId: event.invitationId, role: event.role }),
  'member.joined': (writer, event) => write(writer, event, { role: event.role }),
  'member.roleChanged': (writer, event) =>
    write(writer, event, { subjectId: event.userId, role: event.role }),
  'member.removed': (writer, event) => write(writer, event, { subjectId: event.userId }),
  'member.left': write,
  'key.created': (writer, event) =>
    write(writer, event, { subjectId: event.apiKeyId, role: event.role }),
  'key.revoked': (writer, event) => write(writer, event, { subjectId: event.apiKeyId }),
  'customerSecret.created': write,
  'customerSecret.deleted': write,
  'customer.erased': write,
  'webhook.created': onWebhook,
  'webhook.changed': onWebhook,
  'webhook.secretReplaced': onWebhook,
  'webhook.deleted': onWebhook,
  'kit.changed': write,
  'brand.renamed': write,
};
