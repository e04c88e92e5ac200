import { existsSync, readdirSync } from 'node:fs';
import { ensureDebianPackages, findProgram } from './system-packages.mjs';

/** The driver brings the browser. GStreamer is what plays H.264 and AAC in it. */
const PACKAGES = [
  'webkit2gtk-driver',
  'xvfb',
  'gstreamer1.0-libav',
  'gstreamer1.0-plugins-good',
  'gstreamer1.0-plugins-bad',
];

/** One file from each of those GStreamer packages. */
const PLUGINS = ['libgstlibav.so', 'libgstisomp4.so', 'libgstvideoparsersbad.so'];

/**
 * Debian keeps libraries in a folder that is named after the processor.
 * @param {string} path
 */
function findLibrary(path) {
  const folders = existsSync('/usr/lib') ? readdirSync('/usr/lib') : [];
  return folders.map((folder) => `/usr/lib/${folder}/${path}`).find((file) => existsSync(file));
}

/** @returns {string | undefined} */
export function findMiniBrowser() {
  const builds = ['webkit2gtk-4.1', 'webkitgtk-6.0', 'webkit2gtk-4.0'];
  return builds.map((build) => findLibrary(`${build}/MiniBrowser`)).find(Boolean);
}

function hasWebKit() {
  const programs = ['WebKitWebDriver', 'Xvfb'].map(findProgram);
  const plugins = PLUGINS.map((plugin) => findLibrary(`gstreamer-1.0/${plugin}`));
  return [findMiniBrowser(), ...programs, ...plugins].every(Boolean);
}

/** Whether it is here, or can be installed without asking anybody. */
export function canHaveWebKit() {
  return hasWebKit() || (process.getuid?.() === 0 && findProgram('apt-get') !== undefined);
}

/** Gives advice if WebKit, its driver, a display or the codecs are still missing afterwards. */
export function ensureWebKit() {
  return ensureDebianPackages('WebKit', PACKAGES, hasWebKit);
}
