import { type Message, msg } from '../messages/message.ts';
import type { OffAirReason } from '../stories/on-air.ts';
import type { Playlist, RowItem } from './playlist.ts';

/** Why a row leaves out a story that its playlist names. */
export type Absence =
  OffAirReason | 'deleted' | 'foreign' | 'takenDown' | 'unpublished' | 'preparing' | 'failed';

export const ABSENCE_NAMES: Record<Absence, Message> = {
  deleted: msg('site.absence.deleted', 'Not shown: it was deleted'),
  foreign: msg('site.absence.foreign', 'Not shown: it belongs to somebody else'),
  takenDown: msg('site.absence.takenDown', 'Not shown: a manager took it down'),
  unpublished: msg('site.absence.unpublished', 'Not shown: it is not published'),
  disabled: msg('site.absence.disabled', 'Not shown: it is disabled'),
  scheduled: msg('site.absence.scheduled', 'Not shown until its schedule starts'),
  ended: msg('site.absence.ended', 'Not shown: its schedule has ended'),
  preparing: msg('site.absence.preparing', 'Not shown until its files are ready'),
  failed: msg('site.absence.failed', 'Not shown: its poster failed'),
};

/** A story that is left out. One that is not the owner's has no name and no picture. */
export interface AbsentEntry extends Partial<Pick<RowItem, 'name' | 'bubbleUrl' | 'colour'>> {
  /** The story's id. */
  id: string;
  /** Why the row leaves it out. */
  absence: Absence;
}

/** A story as the owner of a playlist sees it. */
export type PlaylistEntry = (RowItem & { absence?: undefined }) | AbsentEntry;

export interface OwnPlaylist extends Playlist {
  /** Each of `storyIds`, as the row shows it or with the reason that it does not. */
  entries: PlaylistEntry[];
}

export function isShown(entry: PlaylistEntry): entry is RowItem {
  return entry.absence === undefined;
}
