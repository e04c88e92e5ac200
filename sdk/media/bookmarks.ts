import { personalValue } from '../backend/local-value.ts';
import { perBackend } from '../backend/per-backend.ts';
import { DAY_MS } from '../model/time/durations.ts';

/** Where an unfinished upload was going. */
export interface Bookmark {
  path: string;
  session: string;
}

/** One file's place in the list of unfinished uploads. */
export interface BookmarkSlot {
  found?: Bookmark;
  save(bookmark: Bookmark): void;
  release(): void;
}

type Stored = Record<string, Bookmark & { time: number }>;

/** Lets the same file, picked again after a reload, go on where it stopped. */
export const bookmarksOf = perBackend((backend) => {
  const stored = personalValue<Stored>(backend, `storylens:uploads:${backend.host}`);
  const inUse = new Set<string>();

  function write(key: string, bookmark?: Bookmark): void {
    const others = Object.entries(stored.read() ?? {}).filter(
      ([other, { time }]) => other !== key && Date.now() - time < DAY_MS,
    );
    const entries = bookmark ? [...others, [key, { ...bookmark, time: Date.now() }]] : others;
    stored.write(entries.length > 0 ? Object.fromEntries(entries) : undefined);
  }

  /** None for a blob, which nothing identifies, or for a file that this page is sending already. */
  return (ownerId: string, file: Blob): BookmarkSlot | undefined => {
    if (!(file instanceof File)) return undefined;
    const key = JSON.stringify([ownerId, file.name, file.size, file.lastModified]);
    if (inUse.has(key)) return undefined;

    inUse.add(key);
    return {
      found: stored.read()?.[key],
      save: (bookmark) => write(key, bookmark),
      release() {
        inUse.delete(key);
        write(key);
      },
    };
  };
});
