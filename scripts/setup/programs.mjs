import { ensureSystemPackage, findProgram } from './system-packages.mjs';

const CHROMIUM_NAMES = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

/** Only the last such list counts, so this one repeats Playwright's own. */
const UNWANTED_FEATURES = [
  ...[
    'AimEnabled',
    'HttpsUpgrades',
    'HttpsFirstBalancedModeAutoEnable',
    'LensOverlay',
    'MediaRouter',
  ],
  ...['NetworkTimeServiceQuerying', 'OptimizationHints', 'PreconnectToSearch'],
  ...['PaintHolding', 'DestroyProfileOnBrowserClose', 'AvoidUnnecessaryBeforeUnloadCheckSync'],
  'AvoidCorsURLLoaderRestartOnRedirect',
  // An address bar that nobody sees costs each new window a second of processor time.
  ...[
    'WebUIOmniboxPopup',
    'WebUIOmniboxAimPopup',
    'WebUIOmniboxFullPopup',
    'PreloadTopChromeWebUI',
  ],
  ...['InitialWebUI', 'WebUIReloadButton'],
];

/** Flags that keep a test's browser off the network. Chromium will not run sandboxed as root. */
export const CHROMIUM_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--disable-gpu',
  `--disable-features=${UNWANTED_FEATURES.join()}`,
  '--no-first-run',
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
];

/** @returns {string | undefined} */
export function findChromium() {
  const chosen = process.env.CHROME_PATH;
  return (chosen ? [chosen] : CHROMIUM_NAMES).map(findProgram).find(Boolean);
}

/** Gives advice if ffmpeg is still missing afterwards. */
export function ensureFfmpeg() {
  return ensureSystemPackage('ffmpeg', () => ['ffmpeg', 'ffprobe'].every(findProgram));
}

/** Gives advice if Chromium is still missing afterwards. */
export function ensureChromium() {
  return ensureSystemPackage('chromium', () => findChromium() !== undefined);
}
