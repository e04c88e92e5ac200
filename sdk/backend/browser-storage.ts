interface Waiting {
  value: unknown;
  store(): void;
}

/** Present while storage is withheld: what was written meanwhile, by key. */
export let withheld: Map<string, Waiting> | undefined;

/** While it is withheld, values stay in memory. They are stored once it no longer is. */
export function withholdStorage(isWithheld: boolean): void {
  const waiting = withheld ?? new Map<string, Waiting>();
  withheld = isWithheld ? waiting : undefined;
  if (!isWithheld) for (const { store } of waiting.values()) store();
}

export function readStored<Value>(key: string): Value | undefined {
  try {
    return (
      (withheld?.get(key)?.value as Value) ?? JSON.parse(window.localStorage.getItem(key) ?? '')
    );
  } catch {
    return undefined;
  }
}

/** Here, because a chat's launcher reads it before any more of the SDK has loaded. */
export function unsentKey(host: string): string {
  return `storylens:chat:${host}`;
}
