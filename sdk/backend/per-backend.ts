import type { Backend } from './backend.ts';

/**
 * Makes a part of the client once for each back end. The parts stay separate functions so that
 * a widget ships only those that it uses, and still shares their state with the rest.
 */
export function perBackend<Part>(create: (backend: Backend) => Part): (backend: Backend) => Part {
  const parts = new WeakMap<Backend, Part>();
  return (backend) => {
    const part = parts.get(backend) ?? create(backend);
    parts.set(backend, part);
    return part;
  };
}
