import { useLayoutEffect, useState } from 'react';

const FLOATING_DRAWER = 'storylens-chat-drawer:not([inline], [hidden])';

/** Whether a chat's launcher floats in the corner of the page. */
export function useHasLauncher(): boolean {
  const [hasLauncher, setHasLauncher] = useState(false);

  useLayoutEffect(() => {
    const look = (): void => setHasLauncher(document.querySelector(FLOATING_DRAWER) !== null);
    look();
    // A drawer can join the page at any time, as when a story's "message me" adds one.
    document.addEventListener('storylens-ready', look);
    return () => document.removeEventListener('storylens-ready', look);
  }, []);

  return hasLauncher;
}
