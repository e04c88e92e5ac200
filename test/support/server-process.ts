import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { reservePorts } from '../../scripts/reserve-ports.mjs';
import { backendSettings } from './backend.ts';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const COMMAND = 'dist/server/cli.js';

/** Runs a script of the project, by default the built `storylens` command. */
export function launch(args: string[], env: Record<string, string>, script = COMMAND) {
  return launchProgram(process.execPath, [script, ...args], env);
}

export function launchProgram(program: string, args: string[], env: Record<string, string>) {
  const child = spawn(program, args, {
    cwd: ROOT,
    env: { ...process.env, PORT: '0', ...env },
  });
  const output = { stdout: '', stderr: '' };
  child.stdout.on('data', (chunk) => {
    output.stdout += chunk;
  });
  child.stderr.on('data', (chunk) => {
    output.stderr += chunk;
  });
  const exited = once(child, 'close').then(([code]) => code);

  function printed(pattern: RegExp) {
    return new Promise<RegExpExecArray>((resolve, reject) => {
      const check = () => {
        const match = pattern.exec(output.stdout);
        if (!match) return;
        // Or each later line of a long log would have all of it copied and searched again.
        child.stdout.off('data', check);
        resolve(match);
      };
      child.stdout.on('data', check);
      check();
      exited.then(() =>
        reject(new Error(`It ended without printing ${pattern}:\n${output.stderr}`)),
      );
    });
  }

  function stop(signal: NodeJS.Signals = 'SIGTERM') {
    child.kill(signal);
    return exited;
  }

  return {
    pid: child.pid,
    output,
    exited,
    printed,
    stop,
    stopReading: () => child.stdout.destroy(),
    discardOutput: () => child.stdout.removeAllListeners('data').resume(),
  };
}

export async function launchServer(
  dataFolder: string,
  args: string[] = [],
  env: Record<string, string> = {},
) {
  const server = launch(['serve', ...args], {
    ...backendSettings(dataFolder),
    STORYLENS_LOG: 'info',
    PORT: env.PORT ?? `${await reservePorts()}`,
    ...env,
  });
  return whenListening(server);
}

export async function whenListening(server: ReturnType<typeof launch>) {
  const [, port, url = ''] = await server.printed(/"port":(\d+),"url":"([^"]+)","msg":"listening"/);
  return { ...server, url, localUrl: `http://localhost:${port}` };
}
