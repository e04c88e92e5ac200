import { ensureSystemPackage, findProgram } from './system-packages.mjs';

const CHROMIUM_NAMES = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

/** Flags that keep a test's browser off the network. Chromium will not run sandboxed as root. */
export const CHROMIUM_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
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
