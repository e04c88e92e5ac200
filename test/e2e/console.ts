import type { Page } from '@playwright/test';

/** A list that grows with each warning and error in the page's console. */
export function watchConsole(page: Page) {
  const complaints: string[] = [];
  page.on('console', (message) => {
    if (['error', 'warning'].includes(message.type())) complaints.push(message.text());
  });
  return complaints;
}
