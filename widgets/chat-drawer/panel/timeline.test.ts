import { expect, test } from 'vitest';
import { timelineOf } from './timeline.ts';

const at = (day: number, hour: number, minute = 0) =>
  new Date(2026, 2, day, hour, minute).getTime();
const NOW = at(10, 9);

const messagesOf = (...sent: [time: number, mine: boolean][]) =>
  sent.map(([time, mine], index) => ({ id: `${index}`, number: index + 1, time, mine }));

test('each day is named once, and a run of messages shares its last time', () => {
  const messages = messagesOf(
    [at(1, 8), false],
    [at(8, 8), false],
    [at(9, 23, 50), true],
    [at(10, 0, 10), true],
    [at(10, 0, 12), true],
  );
  const shown = timelineOf({ messages, outgoing: [] }, NOW);
  expect(shown.map(({ day, clock }) => [day, clock?.replace(/\s/g, ' ')])).toEqual([
    ['Sun, Mar 1, 2026', 'Sun, Mar 1, 8:00 AM'],
    ['Sun, Mar 8, 2026', 'Sun 8:00 AM'],
    ['Yesterday', '11:50 PM'],
    ['Today', undefined],
    [undefined, '12:12 AM'],
  ]);
});

test("each member's run of answers has its own time, beside which they are named", () => {
  const messages = ['Maya', 'Maya', 'Tom'].map((authorName) => ({
    time: NOW,
    mine: true,
    authorName,
  }));
  const shown = timelineOf({ messages, outgoing: [] }, NOW);
  expect(shown.map(({ clock, authorName }) => clock && authorName)).toEqual([
    undefined,
    'Maya',
    'Tom',
  ]);
});

test('the last message that was taken, and each that was not, says how far it has come', () => {
  const messages = messagesOf([NOW, true], [NOW, true], [NOW, false]);
  const outgoing = [{ input: { messageId: 'next', message: 'Hi' }, time: NOW }];
  const deliveries = (peerRead: number, stalled: boolean) =>
    timelineOf({ chat: { peerRead }, messages, outgoing, stalled }, NOW).map((e) => e.delivery);

  expect(deliveries(1, false)).toEqual([undefined, 'sent', undefined, 'sending']);
  expect(deliveries(2, true)).toEqual([undefined, 'read', undefined, 'failed']);
});
