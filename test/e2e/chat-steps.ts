import { expect, type Page } from '@playwright/test';
import { withIdToken } from '../support/backend.ts';
import { peopleOn } from '../support/chats.ts';

export const scriptOn = (demo) => `<script async src="${demo.url}/embed.js"></script>`;

export const drawerFor = (demo, recipientId: string, attributes = '') =>
  `${scriptOn(demo)}<storylens-chat-drawer recipient="${recipientId}" ${attributes}></storylens-chat-drawer>`;

export const boxOn = (page: Page) => page.getByLabel('Message', { exact: true });
export const bubblesOn = (page: Page) => page.getByRole('log').locator('.message p');

export async function say(page: Page, text: string) {
  await boxOn(page).fill(text);
  await boxOn(page).press('Enter');
}

/** People who use the server without a browser. */
export function peopleAt({ url }) {
  async function call(name: string, data = {}, { token = '', headers = {} } = {}) {
    const response = await fetch(`${url}/api/${name}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', authorization: `Bearer ${token}`, ...headers },
      body: JSON.stringify({ data }),
    });
    const { result, error } = await response.json();
    return { status: response.status, result: await withIdToken(result), error };
  }
  const newGuest = async (options) => (await call('signIn', {}, options)).result;
  return peopleOn({ url, call, newGuest });
}

/** Waits for somebody's first chat, and gives the way to answer in it. */
export async function firstChatOf(person) {
  await expect.poll(async () => (await person.chats()).length).toBe(1);
  const [{ id: chatId, peerId }] = await person.chats();
  return { chatId, reply: (text: string) => person.write({ userId: peerId }, text) };
}
