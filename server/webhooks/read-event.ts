import { messageCollection } from '../../sdk/model/chats/chat-queries.ts';
import { SCENES } from '../../sdk/model/documents/collections.ts';
import { isPoll } from '../../sdk/model/stories/poll.ts';
import { slideStickersOf } from '../../sdk/model/stories/slide-stickers.ts';
import type {
  MessageEventData,
  PollEventData,
  WebhookEvent,
  WebhookStory,
} from '../../sdk/model/webhooks/webhook-event.ts';
import { USERS } from '../accounts/collections.ts';
import { CONVERSATIONS, seatAt } from '../chats/conversations.ts';
import { presentMessage } from '../chats/present-chat.ts';
import { customerIdFor } from '../customers/customer-records.ts';
import { ballotIdOf } from '../polls/answer-records.ts';
import type { DocumentReader } from '../ports/documents.ts';
import { findStory } from '../stories/story-records.ts';
import { isoTime, readEntryData } from './entry-data.ts';
import type { MessageOccurrence, Occurrence, PollOccurrence } from './occurrence.ts';
import { TEST_DATA } from './test-data.ts';
import type { Delivery, Endpoint } from './webhook-records.ts';

/** A body is made anew for each use, so it holds nothing of a person who has been deleted since. */
export async function readEvent(
  reader: DocumentReader,
  endpoint: Endpoint,
  { type, time, occurrence }: Delivery,
): Promise<WebhookEvent> {
  const data = occurrence
    ? await readData(reader, occurrence, endpoint)
    : { test: true, ...TEST_DATA[type] };
  const { ownerId } = endpoint;
  return { type, timestamp: isoTime(time), data: { ownerId, ...data } } as WebhookEvent;
}

async function readData(
  reader: DocumentReader,
  occurrence: Occurrence,
  endpoint: Endpoint,
): Promise<object> {
  switch (occurrence.type) {
    case 'message.received':
      return readMessageData(reader, occurrence, endpoint);
    case 'poll.answered':
      return readPollData(reader, occurrence);
    case 'story.published': {
      const scene = await reader.get(SCENES, occurrence.storyId);
      return { story: await readStory(reader, occurrence.storyId, scene?.name) };
    }
    default:
      return readEntryData(reader, occurrence);
  }
}

/** `name` is the published one, which a draft may have changed since. */
async function readStory(reader: DocumentReader, id: string, name?: string): Promise<WebhookStory> {
  return { id, name, externalId: (await findStory(reader, id))?.externalId };
}

async function readMessageData(
  reader: DocumentReader,
  { chatId, side, number }: MessageOccurrence,
  { ownerId, host }: Endpoint,
): Promise<Omit<MessageEventData, 'ownerId'>> {
  const [conversation, { items }] = await Promise.all([
    reader.get(CONVERSATIONS, chatId),
    reader.query({
      from: messageCollection(ownerId, chatId),
      where: [['number', '<=', number]],
      orderBy: ['number', 'desc'],
      limit: 1,
    }),
  ]);
  const sender = conversation && seatAt(conversation, side).peer;
  const [stored] = items;
  if (!sender?.members.length || stored?.number !== number) return { chatId };

  const writer = await reader.get(USERS, sender.userId);
  const { id, message: text, url, picture } = presentMessage(stored, host);
  return {
    chatId,
    sender: { name: sender.name, customerId: customerIdFor(ownerId, writer) },
    message: { id, text, url, pictureUrl: picture?.url },
  };
}

async function readPollData(
  reader: DocumentReader,
  { storyId, stickerId, ballotId, option }: PollOccurrence,
): Promise<Omit<PollEventData, 'ownerId'>> {
  const scene = await reader.get(SCENES, storyId);
  const polls = slideStickersOf(scene ?? {}).filter(isPoll);
  const poll = polls.find((each) => ballotIdOf(each) === ballotId);
  return {
    story: await readStory(reader, storyId, scene?.name),
    stickerId,
    option,
    question: poll?.question,
    answer: poll?.options[option],
  };
}
