import { once } from 'node:events';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { expect, test, vi } from 'vitest';
import { closeGracefully, listen } from './listen.ts';

test('a connection that a browser opened and never used does not hold up the stop', async () => {
  const server = createServer();
  const cutOff = vi.spyOn(server, 'closeAllConnections');
  const socket = connect(await listen(server, 0, '127.0.0.1'), '127.0.0.1');
  await once(server, 'connection');

  await Promise.all([closeGracefully(server), once(socket.resume(), 'close')]);
  expect(cutOff).not.toHaveBeenCalled();
});
