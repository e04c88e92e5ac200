import type { Endpoint, Endpoints, OpenApi } from '../../../sdk/model/reference/openapi.ts';

/** An endpoint, with where it is. An event has no path: it is sent to the reader's own. */
export interface Entry extends Endpoint {
  method: string;
  path?: string;
}

export interface Subject {
  id: string;
  name: string;
  description: string;
  entries: Entry[];
}

export function subjectsOf({ tags, paths, webhooks }: OpenApi): Subject[] {
  const events = entriesOf(webhooks).map((event) => ({ ...event, path: undefined }));
  const entries = [...entriesOf(paths), ...events];
  return tags.map(({ name, description }) => ({
    id: name.toLowerCase().replace(/\W+/g, '-'),
    name,
    description,
    entries: entries.filter((entry) => entry.tags[0] === name),
  }));
}

function entriesOf(endpoints: Endpoints): Entry[] {
  return Object.entries(endpoints).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, endpoint]) => ({
      ...endpoint,
      method: method.toUpperCase(),
      path,
    })),
  );
}

export function findEntry(subjects: Subject[], id: string): Entry | undefined {
  return subjects.flatMap(({ entries }) => entries).find(({ operationId }) => operationId === id);
}

/** An entry's description, without the paragraph that its `x-callers` say in the reader's language. */
export function proseOf({ description, 'x-callers': callers }: Entry): string {
  return callers ? description.slice(0, description.lastIndexOf('\n\n')) : description;
}

/** Whether a text has every word that was typed. */
export function matches(text: string, typed: string): boolean {
  const words = typed.toLowerCase().split(/\s+/);
  return words.every((word) => text.toLowerCase().includes(word));
}

/** Those that match by name come first. */
export function searchEntries(subjects: Subject[], typed: string): Entry[] {
  const entries = subjects.flatMap((subject) => subject.entries);
  const nameOf = ({ operationId, summary }: Entry): string => `${operationId} ${summary}`;
  const textOf = (entry: Entry): string => `${nameOf(entry)} ${entry.tags} ${proseOf(entry)}`;
  const byName = entries.filter((entry) => matches(nameOf(entry), typed));
  const byText = entries.filter((entry) => matches(textOf(entry), typed));
  return [...new Set([...byName, ...byText])];
}
