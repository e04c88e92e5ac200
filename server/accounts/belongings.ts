import type { PermissionId } from '../../sdk/model/accounts/permissions.ts';
import type { Document } from '../../sdk/model/documents/document.ts';
import type { DocumentReader } from '../ports/documents.ts';
import type { Selection } from '../ports/drain.ts';
import type { Services } from '../ports/services.ts';
import type { UserRecord } from './collections.ts';

/** Some of an owner's stories and playlists, on their way to another owner. */
export interface Part {
  fromId: string;
  toId: string;
  storyIds: string[];
  playlistIds: string[];
}

/** One kind of thing that a user can have. Each method may be interrupted and run again. */
export interface Belongings {
  /** Its key in the download of a person's data. */
  name: string;
  /**
   * An account downloads and erases a person's things for its guests too. What a guest owns, such
   * as a story, may be the work of somebody else who uses that browser.
   */
  of: 'person' | 'owner';
  /** Whether the user has any. A guest who has is never removed as idle. */
  holds(userId: string, reader: DocumentReader): Promise<boolean>;
  /** What a partner must have been granted before its guest's things of this kind join an account. */
  permission?: PermissionId;
  /** Absent for what a guest cannot have. */
  handOver?(guestId: string, userId: string, services: Services): Promise<void>;
  /** The same for only what goes with some stories and playlists, when they move into a brand. */
  handOverPart?(part: Part, services: Services): Promise<void>;
  /** Those of an owner's kind that are the person's all the same, such as the pictures in their chats. */
  personal?: Pick<Belongings, 'handOver' | 'erase'>;
  /** Copies a guest's things to their account, for a kind that pages read by a live query. */
  share?(guestId: string, services: Services): Promise<void>;
  erase(userId: string, services: Services): Promise<void>;
  /** For a kind that stays with the address that it was made under, when its guest confirms another. */
  eraseLeftUnder?(address: string, services: Services): Promise<void>;
  /** Such a kind also erases less than `erase` when it is the guest's account that is deleted. */
  eraseWithAccount?(guest: UserRecord, services: Services): Promise<void>;
  /** Absent for what is of no use outside the server. */
  export?(userId: string, services: Services & { host: string }): Promise<unknown[]>;
  /** An account's `export` has its guests' things by itself. */
  exportsGuests?: true;
}

/** `holds`, for things that one query finds. */
export function anyIn<T extends Document>(
  selectionOf: (userId: string) => Selection<T>,
): Belongings['holds'] {
  return async (userId, reader) => {
    const { items } = await reader.query({ ...selectionOf(userId), limit: 1 });
    return items.length > 0;
  };
}
