import { atom } from 'nanostores';

/** The browser's offer to install the site. It comes once, early, so it is kept for the page that asks. */
export const $installPrompt = atom<{ prompt(): Promise<unknown> } | undefined>();

export function keepInstallPrompt(): void {
  addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    $installPrompt.set(event as Event & { prompt(): Promise<unknown> });
  });
}
