import { toJson } from './json.ts';

export interface LocalValue<Value> {
  read(): Value | undefined;
  write(value: Value | undefined): void;
  /** Calls back when another tab changes it. */
  onOutsideChange(listener: () => void): () => void;
}

/** Present while storage is withheld: what was written meanwhile, and the way to store it. */
let withheld: Map<string, { value: unknown; store(): void }> | undefined;

export function isStorageWithheld(): boolean {
  return withheld !== undefined;
}

/** While it is withheld, values stay in memory. They are stored once it no longer is. */
export function withholdStorage(isWithheld: boolean): void {
  const waiting = withheld ?? new Map();
  withheld = isWithheld ? waiting : undefined;
  if (!isWithheld) for (const { store } of waiting.values()) store();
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

    read() {
      const kept = withheld?.get(key) ?? inMemory;
      if (kept) return kept.value as Value;
      try {
        return JSON.parse(window.localStorage.getItem(key) ?? '');
      } catch {
        return undefined;
      }
    },

    onOutsideChange(listener) {
      const onStorage = (event: StorageEvent): void => {
        if (event.key === key || event.key === null) listener();
      };
      globalThis.addEventListener?.('storage', onStorage);
      return () => globalThis.removeEventListener?.('storage', onStorage);
    },
  };
}
