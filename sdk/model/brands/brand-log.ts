import type { Role } from './roles.ts';

export const LOG_DAYS = 180;

export type LoggedAct =
  | 'story.edited'
  | 'story.published'
  | 'story.unpublished'
  | 'story.disabled'
  | 'story.enabled'
  | 'story.deleted'
  | 'stories.moved'
  | 'playlist.edited'
  | 'playlist.deleted'
  | 'promotion.edited'
  | 'promotion.enabled'
  | 'promotion.disabled'
  | 'promotion.ended'
  | 'promotion.drawn'
  | 'promotion.deleted'
  | 'prize.forfeited'
  | 'prize.redrawn'
  | 'entries.exported'
  | 'member.invited'
  | 'member.joined'
  | 'member.roleChanged'
  | 'member.removed'
  | 'member.left'
  | 'key.created'
  | 'key.revoked'
  | 'webhook.created'
  | 'webhook.changed'
  | 'webhook.secretReplaced'
  | 'webhook.deleted'
  | 'customerSecret.created'
  | 'customerSecret.deleted'
  | 'customer.erased'
  | 'kit.changed'
  | 'brand.renamed';

/** Who did something that a brand's log has. */
export interface LogActor {
  /** A member or former member, one who has deleted their account, a program with an API key, or the server itself. */
  kind: 'person' | 'deleted' | 'program' | 'automatic';
  /** A person's name, or if they have none, their address. For a program, its key's name. */
  name?: string;
  /** A person's photo, if they have one. */
  photoUrl?: string;
}

/** What an act was done to. */
export interface LogSubject {
  /** The id of the story, playlist, promotion, invitation, API key, webhook or person. */
  id: string;
  /** What it is called today. A story may have no name, and a webhook goes by its address's host. */
  name: string;
}

/** One line of a brand's log. Edits of one thing by one person within an hour share a line. */
export interface LogLine {
  /** The line's id. */
  id: string;
  /** When it was last done, in milliseconds since 1970. */
  time: number;
  /** What was done. */
  act: LoggedAct;
  /** Who did it. */
  by: LogActor;
  /** What it was done to. It is absent once that is gone, and for an act on the brand itself. */
  subject?: LogSubject;
  /** The role that was offered, taken or given. */
  role?: Role;
  /** How many stories, playlists and promotions were moved in. */
  count?: number;
}
