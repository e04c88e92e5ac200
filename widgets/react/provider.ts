import { createContext, createElement, type ReactNode, useContext, useMemo } from 'react';
import type { Client } from '../../sdk/client.ts';

/** Where a widget finds its server. */
export interface Connection {
  host?: string;
  client?: Client;
}

export type StorylensProviderProps = { children?: ReactNode } & (
  | { host: string; client?: never }
  | { client: Client; host?: never }
);

const ConnectionContext = /* @__PURE__ */ createContext<Connection>({});

/** Gives every widget below it one host, or one client. A server component can pass only a host. */
export function StorylensProvider({ host, client, children }: StorylensProviderProps): ReactNode {
  const value = useMemo(() => ({ host, client }), [host, client]);
  return createElement(ConnectionContext.Provider, { value }, children);
}

/** A widget's own host or client comes before the provider's. */
export function useConnection(own: Connection): Connection {
  const provided = useContext(ConnectionContext);
  return own.host || own.client ? { host: own.host, client: own.client } : provided;
}
