const KEY = 'storylens:reloaded-from';

/**
 * After a deployment, the chunks that an open page names are gone, and a reload brings the new ones.
 * If it brought the same build, something else is wrong, and the error page says so.
 */
export function reloadWhenOutdated(): void {
  addEventListener('vite:preloadError', () => {
    try {
      if (!navigator.onLine || sessionStorage.getItem(KEY) === import.meta.url) return;
      sessionStorage.setItem(KEY, import.meta.url);
    } catch {
      // With nowhere to note it, reloading might never end.
      return;
    }
    // The error page would only flash.
    document.body.hidden = true;
    location.reload();
  });
}
