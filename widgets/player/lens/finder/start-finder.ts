import type { Finder } from './finder.ts';
import workerScript from './finder-worker.ts?script';

/** Calls a method of the finder, wherever that runs. */
export type Ask = <Task extends keyof Finder>(
  task: Task,
  ...inputs: Parameters<Finder[Task]>
) => Promise<ReturnType<Finder[Task]>>;

/** In a worker, or on the main thread where the page's policy allows none. */
export function startFinder(signal: AbortSignal): Promise<Ask> {
  return startInWorker(signal).catch(() => {
    signal.throwIfAborted();
    return startOnPage();
  });
}

async function startInWorker(signal: AbortSignal): Promise<Ask> {
  signal.throwIfAborted();
  const url = URL.createObjectURL(new Blob([workerScript], { type: 'text/javascript' }));
  try {
    const worker = new Worker(url);
    signal.addEventListener('abort', () => worker.terminate());

    // It answers every message once, in order.
    const waiting: { resolve(answer: never): void; reject(error: Error): void }[] = [];
    const nextAnswer = (): Promise<never> =>
      new Promise((resolve, reject) => waiting.push({ resolve, reject }));
    worker.onmessage = ({ data }) => waiting.shift()?.resolve(data as never);
    worker.onerror = (event) => {
      event.preventDefault();
      waiting.shift()?.reject(new Error(event.message));
    };

    await (nextAnswer() as Promise<unknown>);
    return (task, ...inputs) => {
      worker.postMessage([task, inputs]);
      return nextAnswer();
    };
  } finally {
    URL.revokeObjectURL(url);
  }
}

async function startOnPage(): Promise<Ask> {
  const finder = new (await import('./finder.ts')).Finder();
  return async (task, ...inputs) => Reflect.apply(finder[task], finder, inputs);
}
