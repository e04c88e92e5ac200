import type { Chat, ChatMessage, MessageStory } from '../../sdk/model/chats/chat.ts';
import type { ChatOrigin } from '../../sdk/model/chats/visitor.ts';
import { publicAddress } from '../media/media-addresses.ts';
import { NAME_KEYS } from '../search/name-keys.ts';
import type { ChatRecord } from './conversations.ts';

export function presentChat(record: ChatRecord, host: string): Chat {
  const { peerPhotoUrl } = record;
  const chat = { ...record, peerPhotoUrl: peerPhotoUrl && publicAddress(peerPhotoUrl, host) };
  for (const key of NAME_KEYS) delete chat[key];
  return chat;
}

export function presentOrigin(origin: ChatOrigin, host: string): ChatOrigin {
  return { ...origin, story: origin.story && presentStory(origin.story, host) };
}

function presentStory(story: MessageStory, host: string): MessageStory {
  return { ...story, thumbUrl: story.thumbUrl && publicAddress(story.thumbUrl, host) };
}

export function presentMessage(message: ChatMessage, host: string): ChatMessage {
  const { story, picture } = message;
  return {
    ...message,
    story: story && presentStory(story, host),
    picture: picture && {
      ...picture,
      url: publicAddress(picture.url, host),
      thumbUrl: publicAddress(picture.thumbUrl, host),
    },
  };
}
