import type { Collection } from '../../sdk/model/document.ts';
import type { MyStory } from '../../sdk/model/engagement.ts';
import type { Transaction } from '../ports/documents.ts';

export function myStories(userId: string): Collection<MyStory> {
  return { path: `my/${userId}/stories` };
}

/** Reads what it needs. The returned function counts one more message of the user's about a story. */
export async function prepareChatCount(
  transaction: Transaction,
  userId: string,
  storyId: string,
): Promise<() => void> {
  const known = await transaction.get(myStories(userId), storyId);
  const chatCount = (known?.chatCount ?? 0) + 1;
  return () => transaction.set(myStories(userId), { ...known, id: storyId, chatCount });
}
