import { ACCESS } from '../../../sdk/model/accounts/audience.ts';
import type { LogActor, LoggedAct, LogLine } from '../../../sdk/model/brands/brand-log.ts';
import { USERS, type UserRecord } from '../../accounts/collections.ts';
import { presentAccount } from '../../accounts/users.ts';
import { nameOfKey } from '../../api-keys/key-records.ts';
import { ownerOperation } from '../../operations/operation.ts';
import { PLAYLISTS } from '../../playlists/playlist-records.ts';
import type { DocumentReader } from '../../ports/documents.ts';
import { findDeletedPromotion, findPromotion } from '../../promotions/promotion-records.ts';
import { findStory } from '../../stories/story-records.ts';
import { hostOfEndpoint } from '../../webhooks/webhook-records.ts';
import { invitationsOf } from '../invitation-records.ts';
import { type LogRecord, linesIn } from './log-records.ts';

export const listBrandLog = ownerOperation(
  'listBrandLog',
  ACCESS.account,
  'readLog',
  async (paging, { documents, actor, host }) => {
    const page = await documents.query({ ...linesIn(actor.ownerId, 'unexpired'), ...paging });
    const reader = readingEachOnce(documents);
    const items = await Promise.all(page.items.map((line) => presentLine(reader, line, host)));
    return { ...page, items };
  },
);

/** A page names the same few people and things again and again. */
function readingEachOnce(reader: DocumentReader): DocumentReader {
  const read = new Map<string, Promise<unknown>>();
  const get: DocumentReader['get'] = (collection, id) => {
    const key = `${collection.path}/${id}`;
    if (!read.has(key)) read.set(key, reader.get(collection, id));
    return read.get(key) as Promise<never>;
  };
  return { get, query: (query) => reader.query(query), count: (query) => reader.count(query) };
}

async function presentLine(
  reader: DocumentReader,
  line: LogRecord,
  host: string,
): Promise<LogLine> {
  const { id, time, act, role, count, brandId, subjectId } = line;
  const name = subjectId && (await nameOfSubject(reader, act, subjectId, brandId));
  const subject = subjectId && name !== undefined ? { id: subjectId, name } : undefined;
  return { id, time, act, by: await presentActor(reader, line, host), subject, role, count };
}

async function presentActor(
  reader: DocumentReader,
  { by, personId, keyId }: LogRecord,
  host: string,
): Promise<LogActor> {
  if (!personId) return { kind: by, name: keyId && (await nameOfKey(reader, keyId)) };
  const user = await reader.get(USERS, personId);
  if (!user) return { kind: 'deleted' };
  return { kind: 'person', name: nameOf(user), photoUrl: presentAccount(user, host).photoUrl };
}

async function nameOfSubject(
  reader: DocumentReader,
  act: LoggedAct,
  id: string,
  brandId: string,
): Promise<string | undefined> {
  if (act === 'member.invited') return (await reader.get(invitationsOf(brandId), id))?.email;
  if (act.startsWith('member.')) return nameOf(await reader.get(USERS, id));
  if (act.startsWith('key.')) return nameOfKey(reader, id);
  if (act.startsWith('webhook.'))
    return hostOfEndpoint(reader, { ownerId: brandId, webhookId: id });
  if (act.startsWith('story.')) return (await findStory(reader, id))?.name;
  if (act.startsWith('playlist.')) return (await reader.get(PLAYLISTS, id))?.name;
  return ((await findPromotion(reader, id)) ?? (await findDeletedPromotion(reader, id)))?.name;
}

function nameOf(user: UserRecord | undefined): string | undefined {
  return user?.name ?? user?.email ?? user?.phone;
}
