import { expect, type Page } from '@playwright/test';
import { codeSentTo, newEmail } from '../support/accounts.ts';
import { press } from './fixtures.ts';

export async function typeCodeSentTo(page: Page, host: string, address: string) {
  const field = page.getByLabel('Code', { exact: true });
  await expect(field).toBeVisible();
  await field.fill(await codeSentTo(host, address));
  await field.press('Enter');
}

/** Fills in the sign-in page that is showing. */
export async function signIn(page: Page, host: string, email = newEmail()) {
  await page.getByLabel('Email').fill(email);
  await press(page, 'Send code');
  await typeCodeSentTo(page, host, email);
  await page.waitForURL((url) => url.pathname !== '/login');
  return email;
}

export async function openSignedIn(page: Page, host: string, path: string, email?: string) {
  await page.goto(`${host}/login?next=${path}`);
  return signIn(page, host, email);
}
