import { once } from 'node:events';
import { createServer, get } from 'node:http';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { EventStream } from './event-stream.ts';

test('a reader that stops reading costs one result, and gets the newest when it goes on', async () => {
  const server = createServer().listen(0, '127.0.0.1');
  onTestFinished(() => server.close().closeAllConnections());
  await once(server, 'listening');
  const request = get({ host: '127.0.0.1', port: server.address().port });
  const [, response] = await once(server, 'request');
  const stream = new EventStream(response);
  const [reader] = await once(request, 'response');

  const ballast = 'x'.repeat(100_000);
  for (let version = 1; version <= 1000; version++) {
    stream.send({ index: 0, items: [{ ballast, version }] });
    expect(response.writableLength).toBeLessThan(2 * ballast.length);
    await nextTurn();
  }

  let text = '';
  for await (const piece of reader) {
    text += piece;
    if (text.endsWith('"version":1000}]}\n\n')) break;
  }
  expect(text.split('data: ').length).toBeLessThan(500);
});
