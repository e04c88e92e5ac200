import type { Owned } from '../accounts/ownership.ts';
import type { KitLook } from '../kits/brand-kit.ts';
import type { Size } from '../media/image-size.ts';
import { type Message, msg } from '../messages/message.ts';
import type { Translate } from '../messages/translate.ts';

export const MAX_MESSAGE_LENGTH = 2000;

export const MESSAGE_TOO_LONG = msg(
  'error.chat.tooLong',
  'A message can be at most {count} characters long.',
  { count: MAX_MESSAGE_LENGTH },
);

/** One person's copy of a conversation. Every copy has the same id. */
export interface Chat extends Owned {
  id: string;
  /** The id again, where a query can reach it. */
  chatId: string;
  peerId: string;
  peerName: string;
  /** What `peerName` says, where that is no name of theirs but words such as "Guest". */
  peerStandIn?: Message;
  peerPhotoUrl?: string;
  /** When the last message was sent, and how it begins. */
  time: number;
  preview: string;
  /** What `preview` says, where the message has no words. */
  previewStandIn?: Message;
  unread: number;
  hasUnread: boolean;
  /** The `number` of the last message that the peer has read. */
  peerRead: number;
  /** Whether this person has blocked the peer. Nobody is shown that they are blocked. */
  blocked: boolean;
}

export function peerNameOf(t: Translate, { peerName, peerStandIn }: Chat): string {
  return peerStandIn ? t(peerStandIn) : peerName;
}

export interface MessagePicture extends Size {
  url: string;
  thumbUrl: string;
}

export interface MessageStory {
  id: string;
  name: string;
  thumbUrl?: string;
}

/** One person's copy of a message. Addresses of pictures may be relative to the host. */
export interface ChatMessage extends Owned {
  id: string;
  chatId: string;
  /** Its place in the chat, counted from 1 with no gaps. Clocks play no part in the order. */
  number: number;
  time: number;
  mine: boolean;
  /** Empty for a picture alone. */
  message: string;
  url?: string;
  /** What `url` led to, if that was a published story. */
  story?: MessageStory;
  picture?: MessagePicture;
}

/** Somebody who can be written to. Strangers get only a brand kit's name, or a public creator's. */
export interface Recipient {
  id: string;
  name?: string;
  photoUrl?: string;
  kit?: KitLook;
  /** What their kit opens a chat with. */
  greeting?: string;
}
