import type { ReadableAtom } from 'nanostores';
import { useLayoutEffect, useState } from 'react';

/** As in `@nanostores/react`, whose 600 bytes the prize card's budget has no room for. */
export function useStore<Value>(store: ReadableAtom<Value>): Value {
  const [, setValue] = useState(() => store.get());
  useLayoutEffect(() => store.subscribe((value) => setValue(() => value)), [store]);
  return store.get();
}
