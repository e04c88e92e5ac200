import { Builder, type WebDriver } from 'selenium-webdriver';
import { vi } from 'vitest';
import { reservePorts } from '../../scripts/reserve-ports.mjs';
import { findMiniBrowser } from '../../scripts/setup/webkit.mjs';
import { makeTemporaryFolder } from '../support/folders.ts';
import { launchProgram } from '../support/server-process.ts';

const PATIENCE_MS = 120_000;

/** Starts WebKitGTK on a display of its own, with a profile that is thrown away. */
export async function launchWebKit() {
  const home = makeTemporaryFolder();
  const display = launchProgram(
    'Xvfb',
    ['-displayfd', '1', '-screen', '0', '1000x1000x24', '-nolisten', 'tcp'],
    {},
  );
  const [, displayNumber] = await display.printed(/^(\d+)\n/);

  const port = await reservePorts();
  const service = launchProgram('WebKitWebDriver', [`--port=${port}`, '--host=127.0.0.1'], {
    DISPLAY: `:${displayNumber}`,
    GDK_BACKEND: 'x11',
    HOME: home.path,
    // There is no graphics card. Compositing must stay on all the same: without it, each video frame
    // waits for the page's thread, and a pause at that moment hangs both for good.
    WEBKIT_GST_DISABLE_GL_SINK: '1',
    WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1',
    NO_AT_BRIDGE: '1',
    GSETTINGS_BACKEND: 'memory',
  });
  let driver: WebDriver | undefined;

  async function close() {
    await driver?.quit().catch(() => undefined);
    await service.stop();
    await display.stop();
    home.remove();
  }

  try {
    const url = `http://127.0.0.1:${port}`;
    await vi.waitFor(() => fetch(`${url}/status`), { timeout: PATIENCE_MS });
    driver = await new Builder()
      .disableEnvironmentOverrides()
      .usingServer(url)
      .withCapabilities({
        browserName: 'MiniBrowser',
        'webkitgtk:browserOptions': { binary: findMiniBrowser(), args: ['--automation'] },
      })
      .build();
    return { driver, close };
  } catch (error) {
    await close();
    throw new Error(`WebKit did not start:\n${service.output.stderr}`, { cause: error });
  }
}
