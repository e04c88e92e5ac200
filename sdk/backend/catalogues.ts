import { type Catalogue, cataloguePath } from '../model/messages/catalogue.ts';
import type { Lookup } from '../model/messages/word.ts';

/** After this, English is better than nothing. */
const PATIENCE_MS = 5000;

/** By address. A set holds those who are still waiting for it. */
const catalogues = new Map<string, Catalogue | Set<() => void>>();

/**
 * Looks messages up in a host's catalogues, and fetches each when one of its messages is first
 * wanted. Until `onArrival` those messages are empty, so that no English flashes by.
 */
export function catalogueLookup(host: string, language: string, onArrival: () => void): Lookup {
  return ({ id }) => {
    if (!id) return undefined;
    const address = new URL(cataloguePath(language, id), host).href;
    const catalogue = catalogues.get(address) ?? startFetching(address);
    if (!(catalogue instanceof Set)) return catalogue[id];
    catalogue.add(onArrival);
    return '';
  };
}

function startFetching(address: string): Set<() => void> {
  const waiting = new Set<() => void>();
  catalogues.set(address, waiting);
  void fetchCatalogue(address).then((catalogue) => {
    catalogues.set(address, catalogue);
    for (const onArrival of waiting) onArrival();
  });
  return waiting;
}

async function fetchCatalogue(address: string): Promise<Catalogue> {
  try {
    const reply = await fetch(address, { signal: AbortSignal.timeout(PATIENCE_MS) });
    return reply.ok ? JSON.parse(await reply.text()) : {};
  } catch {
    return {};
  }
}
