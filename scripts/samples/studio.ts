import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { chromium, type Page } from '@playwright/test';
import { build } from 'esbuild';
import { findChromium } from '../setup/programs.mjs';
import type { Face } from './canvas/lettering.ts';
import type { Commission } from './painter.ts';

export type Painter = (commission: Commission) => Promise<Buffer>;

const FONT_FILES: Record<Face, string> = {
  Limelight: '@fontsource/limelight/files/limelight-latin-400-normal.woff2',
  'Josefin Sans': '@fontsource/josefin-sans/files/josefin-sans-latin-600-normal.woff2',
};

async function loadFonts(page: Page): Promise<void> {
  for (const [face, file] of Object.entries(FONT_FILES)) {
    const data = await readFile(new URL(import.meta.resolve(file)), 'base64');
    const source = `url(data:font/woff2;base64,${data})`;
    await page.addStyleTag({ content: `@font-face { font-family: "${face}"; src: ${source}; }` });
    // A canvas does not wait for a font, so it must be loaded before the first stroke.
    await page.evaluate((family) => document.fonts.load(`1px "${family}"`), face);
  }
}

async function loadPainter(page: Page): Promise<void> {
  const entry = fileURLToPath(new URL('painter.ts', import.meta.url));
  const { outputFiles } = await build({ entryPoints: [entry], bundle: true, write: false });
  for (const { text } of outputFiles) await page.addScriptTag({ content: text });
}

/** Keeps a browser open for as long as `work` needs pictures painted. */
export async function withPainter(work: (paint: Painter) => Promise<void>): Promise<void> {
  const args = ['--disable-background-networking'];
  const browser = await chromium.launch({ executablePath: findChromium(), args });
  try {
    const page = await browser.newPage();
    await loadFonts(page);
    await loadPainter(page);
    await work(async (commission) => {
      const url = await page.evaluate((order) => window.paintSample(order), commission);
      return Buffer.from(url.slice(url.indexOf(',') + 1), 'base64');
    });
  } finally {
    await browser.close();
  }
}
