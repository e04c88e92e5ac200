import { resolve } from 'node:path';
import { z } from 'zod';
import { webOrigin } from '../sdk/model/urls.ts';
import { StartupError } from './startup-error.ts';

const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'] as const;

export interface Settings {
  /** 0 takes any free port. */
  port: number;
  /** The network interface to listen on. */
  bind: string;
  dataFolder: string;
  /** The public origin. Without it, each request's own is used. */
  url?: string;
  /** How many proxies in front of the server may say who the client is. */
  trustedProxies: number;
  rateLimits: boolean;
  logLevel?: (typeof LOG_LEVELS)[number];
}

function wholeNumber(max: number): z.ZodType<number> {
  const expected = `a whole number from 0 to ${max}`;
  return z.coerce.number(expected).int(expected).min(0, expected).max(max, expected);
}

function oneOf<const Word extends string>(words: readonly Word[]): z.ZodType<Word> {
  return z
    .string()
    .toLowerCase()
    .pipe(z.enum(words, `one of ${words.join(', ')}`));
}

export const originSetting = z
  .string()
  .refine((text) => /^https?:\/\/[^/?#]+\/?$/i.test(text) && webOrigin(text), {
    error: 'an address with no path, such as https://stories.example.com',
  })
  .transform(webOrigin);

const VARIABLES = z.object({
  PORT: wholeNumber(65_533).default(4300),
  STORYLENS_BIND: z.string().default('127.0.0.1'),
  STORYLENS_DATA: z.string().default('data'),
  STORYLENS_URL: originSetting.optional(),
  STORYLENS_TRUSTED_PROXIES: wholeNumber(10).default(0),
  STORYLENS_RATE_LIMITS: oneOf(['on', 'off']).default('on'),
  STORYLENS_LOG: oneOf(LOG_LEVELS).optional(),
});

export function readSettings(environment: NodeJS.ProcessEnv): Settings {
  const given = withoutBlanks(environment);
  const parsed = VARIABLES.safeParse(given);
  if (!parsed.success) {
    const [issue] = parsed.error.issues;
    const name = String(issue?.path[0]);
    throw new StartupError(`${name} must be ${issue?.message}, not "${given[name]}".`);
  }

  const variables = parsed.data;
  return {
    port: variables.PORT,
    bind: variables.STORYLENS_BIND,
    dataFolder: resolve(variables.STORYLENS_DATA),
    url: variables.STORYLENS_URL,
    trustedProxies: variables.STORYLENS_TRUSTED_PROXIES,
    rateLimits: variables.STORYLENS_RATE_LIMITS === 'on',
    logLevel: variables.STORYLENS_LOG,
  };
}

/** Files of settings leave stray spaces, carriage returns and empty values behind. */
function withoutBlanks(environment: NodeJS.ProcessEnv): Record<string, string> {
  const trimmed = Object.entries(environment).map(([name, value = '']) => [name, value.trim()]);
  return Object.fromEntries(trimmed.filter(([, value]) => value !== ''));
}
