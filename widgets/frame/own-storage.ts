type Store = Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>;

/**
 * A frame has the host's origin, and so its storage. Given storage of its own, it is a guest even
 * where somebody is signed in, so the page around it cannot trick them into acting as their account.
 */
export function keepOwnStorage(site: string): void {
  Object.defineProperty(window, 'localStorage', { value: partOfStorage(site) ?? HISTORY_STORE });
}

function partOfStorage(site: string): Store | undefined {
  const prefix = `frame:${site}:`;
  try {
    const shared = window.localStorage;
    return {
      getItem: (key) => shared.getItem(prefix + key),
      setItem: (key, value) => shared.setItem(prefix + key, value),
      removeItem: (key) => shared.removeItem(prefix + key),
    };
  } catch {
    return undefined;
  }
}

/** A sandbox forbids storage. This lets a guest follow a link, and find their gift on coming back. */
const HISTORY_STORE: Store = {
  getItem: (key) => history.state?.[key] ?? null,
  setItem: (key, value) => history.replaceState({ ...history.state, [key]: value }, ''),
  removeItem: (key) => history.replaceState({ ...history.state, [key]: undefined }, ''),
};
