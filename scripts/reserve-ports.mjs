import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:net';

// Below the ports that a system hands out by itself, to listeners and to outgoing connections.
const LOWEST_PORT = 20_000;
const BLOCK_COUNT = 1200;

/** A block's last port is never given out. Whoever listens on it has the block. */
const BLOCK_SIZE = 10;

/**
 * Gives the first of nine ports in a row, which no other test takes while this process lives. A
 * port that the system chose can be lost whenever nothing listens on it, as during a restart.
 * @returns {Promise<number>}
 */
export async function reservePorts() {
  for (;;) {
    const first = LOWEST_PORT + BLOCK_SIZE * randomInt(BLOCK_COUNT);
    const last = first + BLOCK_SIZE - 1;
    const claim = await listenIfFree(last);
    if (claim && (await areFree(first, last - 1))) return first;
    claim?.close();
  }
}

/**
 * @param {number} first
 * @param {number} last
 */
async function areFree(first, last) {
  for (let port = first; port <= last; port++) {
    const probe = await listenIfFree(port);
    if (!probe) return false;
    await once(probe.close(), 'close');
  }
  return true;
}

/** @param {number} port */
async function listenIfFree(port) {
  const server = createServer().listen(port, '127.0.0.1');
  try {
    await once(server, 'listening');
    return server.unref();
  } catch (error) {
    if (/** @type {NodeJS.ErrnoException} */ (error).code === 'EADDRINUSE') return undefined;
    throw error;
  }
}
