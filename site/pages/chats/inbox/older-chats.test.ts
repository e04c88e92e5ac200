import { expect, test } from 'vitest';
import { chatsBehind, withCurrent } from './older-chats.ts';

const chat = (id: string, time: number, done = false) => ({ id, time, done });

test('older chats are listed once, and not after they have left the list', () => {
  const live = [chat('written to again', 9), chat('last live', 5)];
  const fetched = [
    chat('done by a colleague', 7),
    chat('last live', 5),
    chat('as old', 5),
    chat('written to again', 3),
    chat('done here', 2),
    chat('oldest', 1),
  ];
  const behind = chatsBehind(live, withCurrent(fetched, chat('done here', 2, true)), false);
  expect(behind.map(({ id }) => id)).toEqual(['as old', 'oldest']);
});
