import type { Chat } from 'storylens';

/** How many of the latest chats are followed live. Those behind them are fetched. */
export const LIVE_LENGTH = 50;

/** Fetched chats, with the one that is being followed as it is now. */
export function withCurrent(fetched: Chat[], current?: Chat): Chat[] {
  return fetched.map((chat) => (chat.id === current?.id ? current : chat));
}

/** What is left of the fetched chats behind the live ones. A newer one that is not live has left the list. */
export function chatsBehind(live: Chat[], fetched: Chat[], done: boolean): Chat[] {
  const liveIds = new Set(live.map(({ id }) => id));
  const oldest = live.at(-1)?.time ?? 0;
  return fetched.filter(
    (chat) => !liveIds.has(chat.id) && chat.time <= oldest && chat.done === done,
  );
}
