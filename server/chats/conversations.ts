import { canSee, type Owned } from '../../sdk/model/accounts/ownership.ts';
import type { Chat } from '../../sdk/model/chats/chat.ts';
import { chatCollection } from '../../sdk/model/chats/chat-queries.ts';
import type { ChatOrigin } from '../../sdk/model/chats/visitor.ts';
import type { Collection } from '../../sdk/model/documents/document.ts';
import { StorylensError } from '../../sdk/model/errors/error.ts';
import type { Message } from '../../sdk/model/messages/message.ts';
import { msg } from '../../sdk/model/messages/message.ts';
import type { DocumentReader, Transaction } from '../ports/documents.ts';
import { type NameKeys, nameKeysOf } from '../search/name-keys.ts';

/** A chat as it is stored, with what the peer's name is searched by. */
export type ChatRecord = Chat & NameKeys;

/** A member who writes in a brand's name. */
export interface Author {
  id: string;
  name?: string;
}

/** One of the two people in a conversation, or a brand. */
export interface Side {
  /** Whom the other side sees. */
  userId: string;
  name: string;
  /** What `name` says, where those are our words and not a name of theirs. */
  standIn?: Message;
  photoUrl?: string;
  /** Who has written from this side, which decides whose name it shows. Older chats do not say. */
  wroteAs?: 'nobody' | 'guest' | 'account';
  /** Who has a copy: that user, and for a guest, their account. */
  members: Owned[];
  unread: number;
  /** The number of the last message that they have read. */
  read: number;
  blocked: boolean;
  done?: boolean;
  /** The number of the last message from this side. Older chats do not say. */
  lastWritten?: number;
  /** For a brand: who wrote that message. */
  answeredBy?: Author;
  origin?: ChatOrigin;
  /**
   * The unread message that they were last told of, or are about to be. A brand's mail goes to its
   * members one by one, so it has their ids in place of `mailed`.
   */
  announced?: { number: number; time: number; mailed?: boolean; mailedTo?: string[] };
}

/** What only the server sees. Every member's chat is written from it. */
export interface Conversation {
  id: string;
  sides: [Side, Side];
  messageCount: number;
  time: number;
  preview: string;
  previewStandIn?: Message;
}

export type SideIndex = 0 | 1;

/** A conversation from where one person stands. Changes to a side are changes to the whole. */
export interface Seat {
  conversation: Conversation;
  index: SideIndex;
  own: Side;
  peer: Side;
}

export const CONVERSATIONS: Collection<Conversation> = { path: 'conversations' };

export function seatAt(conversation: Conversation, index: SideIndex): Seat {
  const [first, second] = conversation.sides;
  const [own, peer] = index === 0 ? [first, second] : [second, first];
  return { conversation, index, own, peer };
}

export function hasMember({ members }: Side, userId: string): boolean {
  return members.some((member) => member.userId === userId);
}

export async function findSeat(
  reader: DocumentReader,
  chatId: string,
  viewer: Owned,
): Promise<Seat | undefined> {
  const conversation = await reader.get(CONVERSATIONS, chatId);
  if (!conversation) return undefined;
  const seats = [seatAt(conversation, 0), seatAt(conversation, 1)];
  return seats.find(({ own }) => own.members.some((member) => canSee(viewer, member)));
}

/** The answer is the same for a chat that is somebody else's, and for one that does not exist. */
export async function readSeat(
  reader: DocumentReader,
  chatId: string,
  viewer: Owned,
): Promise<Seat> {
  const seat = await findSeat(reader, chatId, viewer);
  if (!seat)
    throw new StorylensError(
      'not-found',
      msg('error.chat.missing', 'This chat could not be found.'),
    );
  return seat;
}

/** What arrived after message `number` stays unread. False if nothing has changed. */
export function markRead({ conversation, own, peer }: Seat, number: number): boolean {
  const read = Math.min(number, conversation.messageCount);
  if (read <= own.read) return false;

  own.read = read;
  const lastReceived = peer.lastWritten ?? conversation.messageCount;
  own.unread = Math.min(own.unread, Math.max(0, lastReceived - read));
  if (own.unread === 0) own.announced = undefined;
  return true;
}

export function writeConversation(transaction: Transaction, conversation: Conversation): void {
  transaction.set(CONVERSATIONS, conversation);
  for (const seat of [seatAt(conversation, 0), seatAt(conversation, 1)]) {
    for (const member of seat.own.members) {
      transaction.set(chatCollection(member.userId), chatOf(seat, member));
    }
  }
}

function chatOf({ conversation, own, peer }: Seat, member: Owned): ChatRecord {
  return {
    ...member,
    id: conversation.id,
    chatId: conversation.id,
    time: conversation.time,
    preview: conversation.preview,
    previewStandIn: conversation.previewStandIn,
    peerId: peer.userId,
    peerName: peer.name,
    peerStandIn: peer.standIn,
    peerPhotoUrl: peer.photoUrl,
    peerRead: peer.read,
    unread: own.unread,
    hasUnread: own.unread > 0,
    blocked: own.blocked,
    done: own.done ?? false,
    messageCount: conversation.messageCount,
    answeredBy: own.answeredBy?.name,
    ...nameKeysOf(peer.name),
  };
}
