import { createRequire } from 'node:module';
import type { BrowserName, CompatData, Identifier } from '@mdn/browser-compat-data';
import { BROWSERS } from '../browsers.mjs';

/** MDN's tables of which browser has had what since when. */
export const COMPAT: CompatData = createRequire(import.meta.url)('@mdn/browser-compat-data');

const FLOORS = BROWSERS.map((target) => {
  const [, name, version] = /^([a-z]+)(.+)$/.exec(target) ?? [];
  return { browser: (name === 'ios' ? 'safari_ios' : name) as BrowserName, floor: Number(version) };
});

export interface Use {
  name: string;
  /** Undefined for what the tables do not list. */
  feature: Identifier | undefined;
}

/** Whether one of the oldest supported browsers lacks it, or has it only under a prefix or a flag. */
export function isTooNew({ feature }: Use): boolean {
  const support = feature?.__compat?.support;
  if (!support) return false;
  return !FLOORS.every(({ browser, floor }) =>
    [support[browser] ?? []].flat().some((statement) => {
      const { version_added, version_removed, prefix, alternative_name, flags } = statement;
      const since = Number(`${version_added}`.replace('≤', ''));
      const until = Number(version_removed ?? Number.POSITIVE_INFINITY);
      return since <= floor && floor < until && !prefix && !alternative_name && !flags;
    }),
  );
}
