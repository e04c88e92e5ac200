import { useState, useSyncExternalStore } from 'react';

const neverChanges = (): (() => void) => () => undefined;

/** True on a server, and for the whole life of a component that hydrated what a server rendered. */
export function useServerRendered(): boolean {
  const isServerPass = useSyncExternalStore(
    neverChanges,
    () => false,
    () => true,
  );
  return useState(isServerPass)[0];
}
