import type { Wording } from './message.ts';

/** One language's wordings, by identity, for the messages that share a first word. */
export type Catalogue = Record<string, Wording>;

/** Where a message's translation is, below `dist/embed` and so on every host. */
export function cataloguePath(language: string, id: string): string {
  return `/widgets/catalogues/${language}/${id.split('.')[0]}.json`;
}
