import type { Server } from 'node:http';
import { createFfmpegTranscoder } from './adapters/ffmpeg/ffmpeg-transcoder.ts';
import { lockDataFolder } from './adapters/folder-lock.ts';
import { openBackend } from './adapters/open-backend.ts';
import { JOB_TYPES, UPGRADES } from './declarations.ts';
import { Demo, type DemoAddresses, type DemoOptions, type ListenBeside } from './demo/demo.ts';
import { assertCanSign } from './firebase/assert-can-sign.ts';
import { createApp } from './http/create-app.ts';
import { closeGracefully, listen } from './http/listen.ts';
import { queueRecurring } from './jobs/recurring.ts';
import { queueUpgrades } from './jobs/upgrades.ts';
import { startWorker, type Worker } from './jobs/worker.ts';
import { openLog } from './log.ts';
import type { Services } from './ports/services.ts';
import type { Transcoder } from './ports/transcoder.ts';
import type { Settings } from './settings.ts';

export interface RunningServer {
  url: string;
  port: number;
  services: Services;
  demo?: DemoAddresses & { ready: Promise<void> };
  /** Lets requests finish, hands running jobs back to the queue, and closes the database. */
  stop(): Promise<void>;
  flushLog(): Promise<void>;
}

export async function startServer(
  settings: Settings,
  demoOptions?: DemoOptions,
  transcoder: Promise<Transcoder> = createFfmpegTranscoder(),
): Promise<RunningServer> {
  // The demo's terminal is for people, so it shows only what needs them.
  const log = openLog(settings.logLevel ?? (demoOptions ? 'warn' : 'info'));
  // Only the process that writes tells its streams and its cache, so a folder has one server.
  const unlock = settings.firebase ? undefined : lockDataFolder(settings.dataFolder);
  const backend = await openBackend(settings, {
    environment: demoOptions ? 'development' : 'production',
    log: log.logger,
    transcoder: await transcoder,
  }).catch((error) => {
    unlock?.();
    throw error;
  });
  const demo = demoOptions && new Demo(backend.services, demoOptions);
  const services = demo?.services ?? backend.services;

  const app = await createApp(
    { ...backend, services },
    settings,
    (request) => demo?.publicOrigin(request) ?? settings.url,
  );
  await demo?.extend(app);
  await app.ready();

  const listeners: Server[] = [];
  let worker: Worker | undefined;

  const listenBeside: ListenBeside = (server, portOffset, bind = settings.bind) => {
    listeners.push(server);
    return listen(server, settings.port && settings.port + portOffset, bind);
  };

  async function stop(): Promise<void> {
    await Promise.all([...listeners.map(closeGracefully), app.close(), worker?.stop()]);
    await backend.close();
    unlock?.();
  }

  try {
    // A worker for videos signs nobody in.
    if (settings.firebase && settings.jobs === 'all') await assertCanSign(services.tokens);
    const port = await listenBeside(app.server, 0);
    const url = settings.url ?? `http://localhost:${port}`;
    const addresses = await demo?.open(app, url, listenBeside);
    const jobTypes = JOB_TYPES.filter(
      ({ lane }) => settings.jobs === 'all' || settings.jobs === lane,
    );
    await queueUpgrades(services, UPGRADES);
    await queueRecurring(services, JOB_TYPES);
    worker = startWorker(services, jobTypes, { servesOthers: settings.jobs !== 'all' });
    return {
      url,
      port,
      services,
      stop,
      flushLog: log.flush,
      demo: demo && addresses && { ...addresses, ready: demo.ready },
    };
  } catch (error) {
    await stop();
    throw error;
  }
}
