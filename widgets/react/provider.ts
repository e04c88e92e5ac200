import { createContext, createElement, type ReactNode, useContext } from 'react';
import type { Client } from '../../sdk/client.ts';

const ClientContext = createContext<Client | undefined>(undefined);

/** Makes every widget below it work through one client. */
export function StorylensProvider({
  client,
  children,
}: {
  client: Client;
  children: ReactNode;
}): ReactNode {
  return createElement(ClientContext.Provider, { value: client }, children);
}

export function useProvidedClient(): Client | undefined {
  return useContext(ClientContext);
}
