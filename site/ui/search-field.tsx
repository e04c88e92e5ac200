import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { TextField } from '../../widgets/ui/text-field.tsx';
import { useTranslate } from '../../widgets/ui/use-translate.ts';

/** Also because Safari refuses a page that rewrites its history at every key. */
const TYPING_PAUSE_MS = 200;

interface SearchFieldProps {
  /** What can be searched for. */
  hint: string;
  search: string;
  onSearch(text: string): void;
}

/** For a search that the server answers. It reports once the typing pauses. */
export function SearchField({ hint, search, onSearch }: SearchFieldProps): ReactNode {
  const t = useTranslate();
  // What has been typed and is not yet the search.
  const [typed, setTyped] = useState<string>();
  if (typed === search) setTyped(undefined);
  const submit = useEffectEvent(onSearch);
  useEffect(() => {
    if (typed === undefined) return;
    const pause = setTimeout(() => submit(typed), TYPING_PAUSE_MS);
    return () => clearTimeout(pause);
  }, [typed]);

  return (
    <TextField
      label={t('site.search', 'Search')}
      type="search"
      placeholder={hint}
      maxLength={254}
      value={typed ?? search}
      onChange={setTyped}
    />
  );
}
