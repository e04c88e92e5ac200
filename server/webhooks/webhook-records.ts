import type { Collection } from '../../sdk/model/documents/document.ts';
import { StorylensError } from '../../sdk/model/errors/error.ts';
import { MESSAGES } from '../../sdk/model/errors/messages.ts';
import type { Webhook, WebhookDelivery } from '../../sdk/model/webhooks/webhook.ts';
import type { DocumentReader, Index } from '../ports/documents.ts';
import { readAll } from '../ports/drain.ts';
import type { Occurrence } from './occurrence.ts';

export interface FormerSecret {
  secret: string;
  until: number;
}

export interface Endpoint extends Omit<Webhook, 'overlapUntil'> {
  ownerId: string;
  /** It signs, so it cannot be stored as a hash. */
  secret: string;
  /** The save that made the secret. Only a retry of that is shown it again. */
  secretSaveId?: string;
  formerSecrets: FormerSecret[];
  /** Those who have set its address or been shown a secret. */
  madeBy: string[];
  /** Where the links in its events and its mail lead. */
  host: string;
}

export interface EndpointKey {
  ownerId: string;
  webhookId: string;
}

export interface Delivery extends WebhookDelivery, EndpointKey {
  /** A test has none. */
  occurrence?: Occurrence;
  /** How many steps of the schedule it has used. Sending it again by hand uses none. */
  tries: number;
}

export function endpointsOf(ownerId: string): Collection<Endpoint> {
  return { path: `webhooks/${ownerId}/endpoints` };
}

export function deliveriesTo({ ownerId, webhookId }: EndpointKey): Collection<Delivery> {
  return { path: `${endpointsOf(ownerId).path}/${webhookId}/deliveries` };
}

export const ALL_DELIVERIES: Collection<Delivery> = { path: 'deliveries', group: true };

export const DELIVERY_INDEXES: Index[] = [
  { collection: 'deliveries', orderBy: ['time', 'desc'] },
  { collection: 'deliveries', equal: ['state'], orderBy: ['time', 'desc'] },
  { collection: 'deliveries', equal: ['state'], orderBy: ['dueAt', 'asc'] },
  { collection: 'deliveries', group: true, orderBy: ['time', 'asc'] },
];

export function keyOf({ ownerId, id }: Endpoint): EndpointKey {
  return { ownerId, webhookId: id };
}

export async function readEndpoints(reader: DocumentReader, ownerId: string): Promise<Endpoint[]> {
  const endpoints = await readAll(reader, { from: endpointsOf(ownerId) });
  return endpoints.sort((one, other) => one.create - other.create);
}

export function findEndpoint(
  reader: DocumentReader,
  { ownerId, webhookId }: EndpointKey,
): Promise<Endpoint | undefined> {
  return reader.get(endpointsOf(ownerId), webhookId);
}

export async function readEndpoint(reader: DocumentReader, key: EndpointKey): Promise<Endpoint> {
  const endpoint = await findEndpoint(reader, key);
  if (endpoint) return endpoint;
  throw new StorylensError('not-found', MESSAGES.missingDocument(key.webhookId));
}

/** For where an API key can read it. The rest of an address often holds a secret. */
export async function hostOfEndpoint(
  reader: DocumentReader,
  key: EndpointKey,
): Promise<string | undefined> {
  const endpoint = await findEndpoint(reader, key);
  return endpoint && new URL(endpoint.url).host;
}

export function secretsInOverlap({ formerSecrets }: Endpoint): FormerSecret[] {
  return formerSecrets.filter(({ until }) => until > Date.now());
}

/** Without its `saveId`, with which the save could be repeated to see the secret again. */
export function presentEndpoint(endpoint: Endpoint): Webhook {
  const { id, url, events, create, off, failingSince, revision } = endpoint;
  const overlapUntil = secretsInOverlap(endpoint).at(-1)?.until;
  return { id, url, events, create, off, failingSince, overlapUntil, revision };
}

export function presentDelivery(delivery: Delivery): WebhookDelivery {
  const { id, type, time, state, attempts, dueAt, test } = delivery;
  return { id, type, time, state, attempts, dueAt, test };
}
