export interface LocalValue<Value> {
  read(): Value | undefined;
  write(value: Value | undefined): void;
  /** Calls back when another tab changes it. */
  onOutsideChange(listener: () => void): () => void;
}

/** A value in the browser's storage. Where that is missing, forbidden or full, memory serves. */
export function localValue<Value>(key: string): LocalValue<Value> {
  let inMemory: { value: Value | undefined } | undefined;

  return {
    read() {
      if (inMemory) return inMemory.value;
      try {
        return JSON.parse(window.localStorage.getItem(key) ?? '');
      } catch {
        return undefined;
      }
    },

    write(value) {
      try {
        if (value === undefined) window.localStorage.removeItem(key);
        else window.localStorage.setItem(key, JSON.stringify(value));
        inMemory = undefined;
      } catch {
        inMemory = { value };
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
