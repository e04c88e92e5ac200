import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { WebDriver, WebElement } from 'selenium-webdriver';
import { expect } from 'vitest';
import { bytesOf } from '../support/media-fixtures.ts';

/** In the page. WebDriver's own locators stop at a shadow root. */
function findInPage(selector: string, words: string) {
  const everythingIn = (root) =>
    [...root.querySelectorAll('*')].flatMap((element) =>
      element.shadowRoot ? [element, ...everythingIn(element.shadowRoot)] : [element],
    );
  const nameOf = (element) => element.ariaLabel ?? (element.labels?.[0] ?? element).textContent;
  return everythingIn(document).find(
    (element) =>
      element.matches(selector) &&
      !element.matches(':disabled, [aria-disabled=true]') &&
      element.getClientRects().length > 0 &&
      nameOf(element).includes(words),
  );
}

/** What a person does, with the browser's real mouse and keys. Each step waits for its element. */
export function visitorIn(driver: WebDriver, folder: string) {
  async function find(selector: string, words = '') {
    let found: WebElement;
    const look = async () => {
      found = await driver.executeScript(findInPage, selector, words);
      return found;
    };
    await expect.poll(look, { message: `${selector} with "${words}"` }).toBeTruthy();
    return found;
  }

  return {
    find,
    open: (url: string) => driver.get(url),
    run: (inPage: (element) => void, element: WebElement) => driver.executeScript(inPage, element),
    see: (words: string) => find('*', words),
    press: async (name: string) => (await find('button', name)).click(),
    type: async (label: string, text: string) =>
      (await find('input, textarea', label)).sendKeys(text),
    async saveScreenshot(where: string, name: string) {
      await mkdir(where, { recursive: true });
      await writeFile(join(where, `${name}.png`), await driver.takeScreenshot(), 'base64');
    },
    async choose(label: string, file: File) {
      const path = join(folder, file.name);
      await writeFile(path, await bytesOf(file));
      await (await find('input[type=file]', label)).sendKeys(path);
    },
  };
}
