import type { JobType } from '../jobs/job.ts';
import type { Index } from '../ports/documents.ts';
import { NAME_KEYS } from '../search/name-keys.ts';
import { mailUnreadJob, pushUnreadJob } from './announce-unread.ts';
import { renameJob } from './rename-in-chats.ts';

/** A partner's page asks the same as the site, of only what was made through it. */
function forSiteAndPartners(index: Index): Index[] {
  return [index, { ...index, equal: ['requester', ...(index.equal ?? [])] }];
}

export const CHAT_INDEXES: Index[] = [
  ...[[], ['hasUnread'], ['done'], ['peerId'], ['chatId']].flatMap((equal) =>
    forSiteAndPartners({ collection: 'dms', equal, orderBy: ['time', 'desc'] }),
  ),
  { collection: 'dms', equal: ['peerId', 'blocked'] },
  ...NAME_KEYS.map((key): Index => ({ collection: 'dms', orderBy: [key, 'asc'] })),
  { collection: 'messages', group: true, equal: ['authorId'] },
  ...forSiteAndPartners({ collection: 'messages', orderBy: ['number', 'desc'] }),
];

export const CHAT_JOBS: JobType<unknown>[] = [mailUnreadJob, pushUnreadJob, renameJob];
