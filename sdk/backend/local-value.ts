import { readStored, withheld } from './browser-storage.ts';
import { toJson } from './json.ts';

export interface LocalValue<Value> {
  read(): Value | undefined;
  write(value: Value | undefined): void;
  /** Calls back when another tab changes it. */
  onOutsideChange(listener: () => void): () => void;
}

/** A value in the browser's storage. Where that is missing, forbidden or full, memory serves. */
export function localValue<Value>(key: string): LocalValue<Value> {
  let inMemory: { value: Value | undefined } | undefined;

  function write(value: Value | undefined): void {
    withheld?.delete(key);
    if (withheld && value !== undefined) {
      withheld.set(key, { value, store: () => write(value) });
      return;
    }
    try {
      if (value === undefined) window.localStorage.removeItem(key);
      else window.localStorage.setItem(key, toJson(value));
      inMemory = undefined;
    } catch {
      inMemory = { value };
    }
  }

  return {
    write,

    read: () => (inMemory && !withheld?.has(key) ? inMemory.value : readStored(key)),

    onOutsideChange(listener) {
      const onStorage = (event: StorageEvent): void => {
        if (event.key === key || event.key === null) listener();
      };
      globalThis.addEventListener?.('storage', onStorage);
      return () => globalThis.removeEventListener?.('storage', onStorage);
    },
  };
}

/** For what is the signed-in person's, and so is never stored for a shop's customer. */
export function personalValue<Value>(
  { customer }: { customer?: { inMemory<Kept>(): LocalValue<Kept> } },
  key: string,
): LocalValue<Value> {
  return customer?.inMemory() ?? localValue(key);
}
