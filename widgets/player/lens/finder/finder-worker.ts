import { Finder } from './finder.ts';

const finder = new Finder();

self.onmessage = ({ data: [task, inputs] }: MessageEvent<[keyof Finder, unknown[]]>) =>
  postMessage(Reflect.apply(finder[task], finder, inputs));

// The page waits for this, to learn that its policy has let the worker start.
postMessage('started');
