import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { StartupError } from '../startup-error.ts';

/** How long requests in flight get to finish when the server stops. */
const GRACE_MS = 5000;
/** With Node's 511, a rush to a giveaway has connections reset. */
const BACKLOG = 4096;
const IDLE_SWEEP_MS = 50;

/** Gives the port that it listens on, or one line on why it cannot. */
export async function listen(server: Server, port: number, bind: string): Promise<number> {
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
  const sweep = setInterval(() => server.closeIdleConnections(), IDLE_SWEEP_MS);
  const deadline = setTimeout(() => server.closeAllConnections(), GRACE_MS);
  await new Promise((resolve) => server.close(resolve));
  clearInterval(sweep);
  clearTimeout(deadline);
}
