import { once } from 'node:events';
import { destination, type Logger, pino } from 'pino';

const PATIENCE_MS = 500;

export interface Log {
  logger: Logger;
  /** Call it before exiting. Left to the exit, pino would retry for ever if the reader has gone. */
  flush(): Promise<void>;
}

/** JSON lines on standard output, written without holding up requests. */
export function openLog(level: string): Log {
  const output = destination({ sync: false });
  return {
    logger: pino({ level }, output),
    async flush() {
      const drained = once(output, 'drain', { signal: AbortSignal.timeout(PATIENCE_MS) });
      // Even with nothing waiting, this is answered: by `drain`, or by the error that ends logging.
      output.write('');
      await drained.catch(() => undefined);
    },
  };
}
