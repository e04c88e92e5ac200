import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import { StartupError } from '../startup-error.ts';

/** How long requests in flight get to finish when the server stops. */
const GRACE_MS = 5000;
/** With Node's 511, a rush to a giveaway has connections reset. */
const BACKLOG = 4096;
const IDLE_SWEEP_MS = 50;

const connectionsOf = new WeakMap<Server, Set<Socket>>();

function followConnections(server: Server): void {
  const open = new Set<Socket>();
  connectionsOf.set(server, open);
  server.on('connection', (socket: Socket) => {
    open.add(socket);
    socket.once('close', () => open.delete(socket));
  });
}

/** Browsers open connections ahead of need, which Node does not count as idle. */
function closeUnused(server: Server): void {
  server.closeIdleConnections();
  for (const socket of connectionsOf.get(server) ?? []) {
    if (socket.bytesRead === 0) socket.destroy();
  }
}

/** Gives the port that it listens on, or one line on why it cannot. */
export async function listen(server: Server, port: number, bind: string): Promise<number> {
  followConnections(server);
  try {
    await once(server.listen({ port, host: bind, backlog: BACKLOG }), 'listening');
    return (server.address() as AddressInfo).port;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'EADDRINUSE') {
      throw new StartupError(
        `Port ${port} is already in use. Stop what is using it, or set PORT to another port.`,
      );
    }
    if (code === 'EACCES') {
      throw new StartupError(
        `This user may not listen on port ${port}. Set PORT to one above 1023.`,
      );
    }
    throw new StartupError(`Cannot listen on ${bind}:${port} (${code}). Check STORYLENS_BIND.`);
  }
}

export async function closeGracefully(server: Server): Promise<void> {
  const sweep = setInterval(() => closeUnused(server), IDLE_SWEEP_MS);
  const deadline = setTimeout(() => server.closeAllConnections(), GRACE_MS);
  await new Promise((resolve) => server.close(resolve));
  clearInterval(sweep);
  clearTimeout(deadline);
}
