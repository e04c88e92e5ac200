import { isId } from '../documents/ids.ts';
export const MAX_FEEDBACK_LENGTH = 4000;

export type FeedbackStatus = 'open' | 'closed';

export type FeedbackFields = Record<string, string | number | boolean>;

export interface QuotedMessage {
  /** Whether the person who is reported wrote it. */
  fromAccused: boolean;
  /** Its text. */
  message: string;
  /** The address of its picture. */
  pictureUrl?: string;
}

/** Something for the managers to read: an opinion, or a report of a chat, a story or a page. */
export interface Feedback {
  /** Its id. */
  id: string;
  /** Whether it is an opinion, or a report of a chat, a story or a page. */
  kind: 'feedback' | 'chat' | 'story' | 'page';
  /** Whether a manager has closed it. */
  status: FeedbackStatus;
  /** When it was sent, in milliseconds since 1970. */
  time: number;
  /**
   * Who sent it. It is empty in a report whose sender has deleted their data, and their words with
   * it.
   */
  userId: string;
  /**
   * What the sender wrote.
   * @example "The lens is wonderful."
   */
  message: string;
  /** Whatever else came with an opinion. */
  details?: FeedbackFields;
  /** The id of the user who is reported. */
  accusedId?: string;
  /** The story that is reported. */
  storyId?: string;
  /** A reported page on the host. */
  path?: string;
  /** A reported chat's last messages, oldest first. Managers can read no others. */
  excerpt?: QuotedMessage[];
}

export interface PersonStanding {
  /** What to call them: a name or an address. */
  label: string;
  /** Whether they are suspended. */
  suspended: boolean;
  /** Present for a brand. */
  isBrand?: true;
}

/** With how things stand now. Whoever or whatever has been deleted since is absent. */
export interface FeedbackInReview extends Feedback {
  /** Who sent it, as they stand now. */
  sender?: PersonStanding;
  /** Who is reported, as they stand now. */
  accused?: PersonStanding;
  /** The reported story, as it stands now. */
  story?: {
    /** Its name. */
    name: string;
    /** Whether a manager has taken it down. */
    takenDown: boolean;
  };
}

/** Feedback has any fields, so its `saveId` comes among them. */
export function splitFeedback<Value>(given: Record<string, Value>): {
  saveId?: string;
  fields: Record<string, Value>;
} {
  const { saveId, ...fields } = given;
  return isId(saveId) ? { saveId, fields } : { fields: given };
}
