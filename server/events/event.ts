import type { Channel } from '../../sdk/model/accounts/contact.ts';
import type { Draw } from '../../sdk/model/promotions/prize.ts';
import type { NetworkId } from '../../sdk/model/stories/social.ts';
import type { DocumentWriter } from '../ports/documents.ts';

/** How a viewer came to a story. */
export interface Visit {
  storyId: string;
  /** The story code that led them there. */
  code?: string;
  /** The site that showed it. */
  site?: string;
}

/** A view's step from one slide to the next, by their ids. Its first and last have only one. */
export interface SlideStep {
  reached?: string;
  passed?: string;
}

export interface ViewDetails {
  /** It is known only for somebody with a session. */
  viewer?: 'new' | 'returning';
  /** Its player will tell of slides and of the lens. */
  isDetailed?: true;
  /** In a story row: whether it was pressed there, or followed another story. */
  row?: 'opened' | 'followed';
}

/** What a manager did to a story, and when. `host` is where links to it lead. */
export interface Moderated {
  storyId: string;
  time: number;
  host: string;
}

export interface OfEntry {
  promotionId: string;
  ticket: string;
}

/**
 * What each type of event says. It is ids, and never a name, an address or somebody's words: a
 * subscriber reads those from the documents, and so finds none of a person who has been deleted.
 */
interface Facts {
  'story.published': { storyId: string };
  'story.takenDown': Moderated;
  'story.restored': Moderated;
  'owner.suspended': { host: string };
  'owner.reinstated': { host: string };

  'story.viewed': Visit & ViewDetails & SlideStep;
  'slide.reached': Visit & SlideStep;
  'lens.viewed': Visit;
  'story.completed': Visit & SlideStep;
  'story.shared': Visit & { network?: NetworkId };
  'touchpoint.used': Visit & { tp: string };
  'social.clicked': Visit & { network: NetworkId };
  /** It never says by whom. */
  'poll.answered': { storyId: string; stickerId: string; ballotId: string; option: number };

  /** It names a story only if that is the owner's, and a code only if that is the story's. */
  'entry.created': OfEntry & Partial<Omit<Visit, 'site'>>;
  'subscriber.added': OfEntry;
  'subscriber.removed': OfEntry;

  /** A winner who has been deleted gets no gift. `host` is where links to it lead. */
  'prize.won': OfEntry & { draw: Draw; giftId?: string; channel?: Channel; host: string };
  'gift.redeemed': OfEntry & { giftId: string };

  /** `side` is the recipient's. It is not news while they have yet to look at a recent one. */
  'message.received': {
    chatId: string;
    side: 0 | 1;
    number: number;
    time: number;
    isNews: boolean;
    host: string;
  };
}

export type EventType = keyof Facts;

/** Something that happened to an owner. `personId` is who did it, or for a prize, who won it. */
export type OwnerEvent<Type extends EventType = EventType> = {
  [Each in Type]: { type: Each; ownerId: string; personId?: string } & Facts[Each];
}[Type];

/**
 * A handler for each type of event that it cares about. It runs inside the transaction, where it
 * can only write. What needs a read or the network is for a job, or for an `eventQueue`.
 */
export type Subscriber = {
  [Type in EventType]?: (writer: DocumentWriter, event: OwnerEvent<Type>) => void;
};
