import { createContext, createElement, type ReactNode, useContext, useMemo } from 'react';
import type { Client } from '../../sdk/client.ts';

/** Where a widget finds its server. */
export interface Connection {
  host?: string;
  client?: Client;
  customerToken?: string;
}

export type StorylensProviderProps = {
  /** The token of the shop's logged-in customer, for every widget below. */
  customerToken?: string;
  children?: ReactNode;
} & ({ host: string; client?: never } | { client: Client; host?: never });

const ConnectionContext = /* @__PURE__ */ createContext<Connection>({});

/** Gives every widget below it one host, or one client. A server component can pass only a host. */
export function StorylensProvider(props: StorylensProviderProps): ReactNode {
  const { host, client, customerToken, children } = props;
  const value = useMemo(() => ({ host, client, customerToken }), [host, client, customerToken]);
  return createElement(ConnectionContext.Provider, { value }, children);
}

/** A widget's own host or client comes before the provider's, whose token then is not sent there. */
export function useConnection(own: Connection): Connection {
  const provided = useContext(ConnectionContext);
  const { host, client, customerToken } = own.host || own.client ? own : provided;
  return { host, client, customerToken: own.customerToken ?? customerToken };
}
