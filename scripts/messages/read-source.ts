import { readdirSync, readFileSync } from 'node:fs';
import { findTexts, type Texts } from './find-texts.ts';

const FOLDERS = ['sdk', 'server', 'site', 'widgets'];
const SOURCE_FILE = /(?<!\.(test|suite|check|d))\.tsx?$/;

/** Where English may stand outside a message. */
const EXEMPT = [
  // The operator's command line, settings and checks at the start.
  'server/cli/',
  'server/checks/',
  'server/metrics/',
  'server/settings.ts',
  'server/setting-values.ts',
  'server/quota-settings.ts',
  'server/firebase/assert-can-sign.ts',
  'server/firebase/project-settings.ts',
  'server/adapters/data-folder.ts',
  'server/adapters/ffmpeg/abilities.ts',
  'server/adapters/firebase/assert-reachable.ts',
  // Sample content, and the demo's own tools.
  'server/demo/',
  // The API's description, which is in English as the contract's comments are.
  'server/reference/',
  'sdk/model/reference/code-samples.ts',
  // What a page's developer reads in the console.
  'widgets/element/explain-attribute.ts',
  // Keys, which are never shown.
  'sdk/model/messages/former-keys.ts',
  'widgets/labels/released-labels.ts',
];

export function readSource(): Texts {
  const files = FOLDERS.flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((name) => SOURCE_FILE.test(name))
      .map((name) => `${folder}/${name.replaceAll('\\', '/')}`),
  );
  const texts = files.sort().map((file) => findTexts(file, readFileSync(file, 'utf8')));
  return {
    messages: texts.flatMap(({ messages }) => messages),
    strays: texts.flatMap(({ strays }) => strays).filter(({ place }) => !isExempt(place)),
  };
}

function isExempt(place: string): boolean {
  return EXEMPT.some((path) => place.startsWith(path));
}

/** Whether a widget can show the message with this identity, so that a page can give it a label. */
export function isForWidgets(id: string): boolean {
  return !/^(site|mail|rules|print)\./.test(id);
}
