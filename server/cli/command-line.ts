import { parseArgs } from 'node:util';
import type { DemoOptions } from '../demo/demo.ts';
import { originSetting } from '../settings.ts';
import { StartupError } from '../startup-error.ts';

export const USAGE = `Usage: storylens serve [--demo [--share [url]]]

  --demo         Add sample stories, and partner pages on the next port.
  --share        Let a phone on this network use the demo, by a QR code.
  --share <url>  The same, through an address that forwards to this machine.

Settings come from the environment: PORT (4300), STORYLENS_DATA (./data), STORYLENS_URL,
STORYLENS_BIND, STORYLENS_TRUSTED_PROXIES, STORYLENS_RATE_LIMITS and STORYLENS_LOG.`;

export type Command = { name: 'help' } | { name: 'serve'; demo?: DemoOptions };

const OPTIONS = {
  demo: { type: 'boolean' },
  share: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
} as const;

export function parseCommandLine(args: string[]): Command {
  // Not strict, because `--share` may have a value or none.
  const { values, positionals } = parseArgs({ args, options: OPTIONS, strict: false });
  const [name = 'help', ...operands] = positionals;
  if (values.help || name === 'help') return { name: 'help' };

  const shareUrl = values.share === true ? operands.shift() : values.share;
  const unknownOption = Object.keys(values).find((option) => !Object.hasOwn(OPTIONS, option));
  if (name !== 'serve') throw notUnderstood(name);
  if (unknownOption) throw notUnderstood(`--${unknownOption}`);
  if (operands[0]) throw notUnderstood(operands[0]);

  if (values.share && !values.demo) throw new StartupError('--share works only with --demo.');
  if (!values.demo) return { name };
  return { name, demo: { share: values.share ? shareTarget(shareUrl) : undefined } };
}

function shareTarget(url: unknown): DemoOptions['share'] {
  if (url === undefined) return true;
  const parsed = originSetting.safeParse(url);
  if (parsed.success) return parsed.data;
  throw new StartupError(`--share takes ${parsed.error.issues[0]?.message}, not "${url}".`);
}

function notUnderstood(word: string): StartupError {
  return new StartupError(`"${word}" is not understood here. See "storylens --help".`);
}
