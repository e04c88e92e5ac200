import { expect, type Page } from '@playwright/test';
import { createClient } from '../../sdk/index.ts';
import { codeSentTo, newEmail } from '../support/accounts.ts';
import { press } from './fixtures.ts';

export async function typeCodeSentTo(page: Page, host: string, address: string) {
  await expect(page.getByLabel('Code', { exact: true })).toBeVisible();
  await page.getByLabel('Code', { exact: true }).fill(await codeSentTo(host, address));
  await page.keyboard.press('Enter');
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

/** A second session of an account, for setting things up and looking at them without a page. */
export async function signedInClient(host: string, email: string) {
  const client = createClient({ host });
  const { requestId } = await client.call('sendEmailCode', { email });
  const code = await codeSentTo(host, email);
  const { token } = await client.call('verifyEmailCode', { email, requestId, code });
  await client.auth.signInWithToken(token);
  return client;
}
