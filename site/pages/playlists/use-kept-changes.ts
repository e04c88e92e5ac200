import { useEffect, useState } from 'react';
import type { Playlist } from 'storylens';
import { mergeEdits } from '../../../widgets/ui/merge-edits.ts';
import type { Edit } from '../../../widgets/ui/use-edit.ts';

export type PlaylistValues = Pick<Playlist, 'name' | 'storyIds'>;

export function toValues({ name, storyIds }: Playlist): PlaylistValues {
  return { name, storyIds };
}

const unsaved = new Map<string, { stored: Playlist; values: PlaylistValues }>();

/** Somebody who leaves by Back finds their changes on returning. Gives the function that drops them. */
export function useKeptChanges(
  { stored, values, set }: Edit<PlaylistValues, Playlist>,
  isChanged: boolean,
): () => void {
  const [kept, setKept] = useState(unsaved.get(stored.id));
  if (kept) {
    setKept(undefined);
    set(mergeEdits(toValues(kept.stored), kept.values, values));
  }

  useEffect(() => {
    if (isChanged) unsaved.set(stored.id, { stored, values });
    else unsaved.delete(stored.id);
  }, [isChanged, stored, values]);
  return () => unsaved.delete(stored.id);
}
