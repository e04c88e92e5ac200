import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createWriteStream, readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { SetupError } from '../setup/terminal.mjs';

const START_PATIENCE_MS = 300_000;
const STOP_PATIENCE_MS = 20_000;

/**
 * Starts a program that runs until it is stopped.
 * @param {string[]} commandLine
 * @param {{ readyWhen: RegExp, log: string, cwd: string, env: NodeJS.ProcessEnv }} options
 * @returns {{ ready: Promise<void>, stop(): Promise<void> }}
 */
export function startInBackground([command = '', ...args], { readyWhen, log, cwd, env }) {
  const child = spawn(command, args, { cwd, env: { ...process.env, ...env } });
  const ended = once(child, 'exit').catch(() => undefined);
  const logFile = createWriteStream(log);
  for (const stream of [child.stdout, child.stderr]) stream.pipe(logFile, { end: false });

  /** @type {Promise<void>} */
  const ready = new Promise((resolve, reject) => {
    const fail = () =>
      reject(new SetupError(`${readFileSync(log, 'utf8')}"${command}" did not start.`));
    setTimeout(fail, START_PATIENCE_MS).unref();
    ended.then(fail);
    for (const stream of [child.stdout, child.stderr])
      stream.on('data', (chunk) => readyWhen.test(`${chunk}`) && resolve());
  });

  async function stop() {
    child.kill('SIGTERM');
    setTimeout(() => child.kill('SIGKILL'), STOP_PATIENCE_MS).unref();
    await ended;
  }

  return { ready, stop };
}

/**
 * For programs that cannot be told to take any port. All are held until the last is found.
 * @template {string} Name
 * @param {Name[]} names
 * @returns {Promise<Record<Name, number>>}
 */
export async function freePorts(names) {
  const servers = names.map(() => createServer().listen(0, '127.0.0.1'));
  await Promise.all(servers.map((server) => once(server, 'listening')));
  const ports = servers.map((server) => /** @type {{ port: number }} */ (server.address()).port);
  await Promise.all(servers.map((server) => once(server.close(), 'close')));
  return /** @type {Record<Name, number>} */ (
    Object.fromEntries(names.map((name, index) => [name, ports[index]]))
  );
}
