import { createContext, useContext } from 'react';
import type { PageKit } from 'storylens';

export const KitContext = createContext<PageKit | undefined>(undefined);

/** The kit that the page is dressed in, if it is. */
export function useKit(): PageKit | undefined {
  return useContext(KitContext);
}
