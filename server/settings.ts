import { resolve } from 'node:path';
import { type CountryCode, isSupportedCountry } from 'libphonenumber-js';
import { z } from 'zod';
import { AUTHORS } from '../sdk/model/accounts/authors.ts';
import { normaliseEmail } from '../sdk/model/accounts/contact.ts';
import { FEATURE_IDS } from '../sdk/model/config/features.ts';
import { MEGABYTE } from '../sdk/model/stories/quotas.ts';
import { KNOWN_PUSH_SERVICES } from './adapters/push-services.ts';
import type { SmtpSettings } from './adapters/smtp-sender.ts';
import type { TwilioSettings } from './adapters/twilio-sender.ts';
import { type FirebaseProject, readFirebaseProject } from './firebase/project-settings.ts';
import type { Policy } from './ports/policy.ts';
import { QUOTA_VARIABLES, readQuotas } from './quota-settings.ts';
import { oneOf, originSetting, wholeNumber, words } from './setting-values.ts';
import { StartupError } from './startup-error.ts';

const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'] as const;

export interface Settings {
  /** 0 takes any free port. */
  port: number;
  /** The network interface to listen on. */
  bind: string;
  dataFolder: string;
  /** With it, the data is there and not in the folder. */
  firebase?: FirebaseProject;
  /** The public origin. Without it, each request's own is used. */
  url?: string;
  /** How many proxies in front of the server may say who the client is. */
  trustedProxies: number;
  rateLimits: boolean;
  /** For all the pictures and videos that are being opened at once. */
  mediaMemoryBytes: number;
  /** A worker beside Cloud Functions takes only videos. */
  jobs: 'all' | 'video';
  logLevel?: (typeof LOG_LEVELS)[number];
  smtp?: SmtpSettings;
  twilio?: TwilioSettings;
  /** The only origins that notifications are sent to. */
  pushServices: string[];
  /** With it, `/metrics` answers whoever has it. */
  metricsToken?: string;
  policy: Policy;
  /** Those that look like ours and are not, which are probably misspelt. */
  unknownVariables: string[];
}

const countries = z
  .string()
  .toUpperCase()
  .pipe(words)
  .pipe(
    z.array(
      z.custom<CountryCode>(
        (code) => isSupportedCountry(`${code}`),
        'country codes such as US, GB',
      ),
    ),
  );

const origins = words.pipe(z.array(originSetting.pipe(z.string())));

const VARIABLES = QUOTA_VARIABLES.extend({
  PORT: wholeNumber(0, 65_533).default(4300),
  STORYLENS_BIND: z.string().default('127.0.0.1'),
  STORYLENS_BACKEND: oneOf(['embedded', 'firebase']).optional(),
  STORYLENS_DATA: z.string().default('data'),
  STORYLENS_URL: originSetting.optional(),
  STORYLENS_TRUSTED_PROXIES: wholeNumber(0, 10).default(0),
  STORYLENS_RATE_LIMITS: oneOf(['on', 'off']).default('on'),
  STORYLENS_MEDIA_MEMORY_MB: wholeNumber(512, 1_000_000).default(1280),
  STORYLENS_JOBS: oneOf(['all', 'video']).default('all'),
  STORYLENS_LOG: oneOf(LOG_LEVELS).optional(),
  STORYLENS_AUTHORS: oneOf(AUTHORS).default('anyone'),
  STORYLENS_CREATORS: oneOf(['automatic', 'reviewed']).default('automatic'),
  STORYLENS_FEATURES: words.pipe(z.array(oneOf(FEATURE_IDS))).default([]),
  STORYLENS_OPERATOR_NAME: z.string().optional(),
  STORYLENS_OPERATOR_ADDRESS: z.string().optional(),
  STORYLENS_OPERATOR_EMAIL: z
    .string()
    .transform(normaliseEmail)
    .pipe(z.string('an e-mail address'))
    .optional(),
  STORYLENS_SMTP_URL: z
    .string()
    .regex(/^smtps?:\/\/\S+$/i, 'an address such as smtps://user:password@mail.example.com')
    .optional(),
  STORYLENS_MAIL_FROM: z.string().optional(),
  STORYLENS_SMS_COUNTRIES: countries.prefault('US, CA, GB, IE, AU, NZ'),
  STORYLENS_SMS_DAILY_CAP: wholeNumber(0, 1_000_000).default(500),
  STORYLENS_TWILIO_SID: z.string().optional(),
  STORYLENS_TWILIO_TOKEN: z.string().optional(),
  STORYLENS_TWILIO_FROM: z.string().optional(),
  STORYLENS_TWILIO_URL: originSetting.prefault('https://api.twilio.com'),
  STORYLENS_METRICS_TOKEN: z
    .string()
    .regex(/^[!-~]{16,}$/, 'at least 16 characters with no space, as from "openssl rand -hex 24"')
    .optional(),
  STORYLENS_WEBHOOK_ORIGINS: origins.default([]),
  STORYLENS_PUSH_SERVICES: origins.default(KNOWN_PUSH_SERVICES),
});

/** An error does not repeat these. */
const SECRETS = ['STORYLENS_SMTP_URL', 'STORYLENS_METRICS_TOKEN'];

export function readSettings(environment: NodeJS.ProcessEnv): Settings {
  const given = withoutBlanks(environment);
  const parsed = VARIABLES.safeParse(given);
  if (!parsed.success) throw malformed(parsed.error, given);

  const variables = parsed.data;
  // Or the server would quietly start on an empty folder.
  if (given.STORYLENS_FIREBASE_PROJECT && !variables.STORYLENS_BACKEND) {
    throw new StartupError('STORYLENS_BACKEND must be set as well as STORYLENS_FIREBASE_PROJECT.');
  }
  if (variables.STORYLENS_JOBS !== 'all' && variables.STORYLENS_BACKEND !== 'firebase') {
    throw new StartupError('STORYLENS_JOBS must be all, unless STORYLENS_BACKEND is firebase.');
  }
  const twilio = channelSettings(given, {
    accountSid: 'STORYLENS_TWILIO_SID',
    authToken: 'STORYLENS_TWILIO_TOKEN',
    from: 'STORYLENS_TWILIO_FROM',
  });
  return {
    port: variables.PORT,
    bind: variables.STORYLENS_BIND,
    dataFolder: resolve(variables.STORYLENS_DATA),
    firebase: variables.STORYLENS_BACKEND === 'firebase' ? readFirebaseProject(given) : undefined,
    url: variables.STORYLENS_URL,
    trustedProxies: variables.STORYLENS_TRUSTED_PROXIES,
    rateLimits: variables.STORYLENS_RATE_LIMITS === 'on',
    mediaMemoryBytes: variables.STORYLENS_MEDIA_MEMORY_MB * MEGABYTE,
    jobs: variables.STORYLENS_JOBS,
    logLevel: variables.STORYLENS_LOG,
    smtp: channelSettings(given, { url: 'STORYLENS_SMTP_URL', from: 'STORYLENS_MAIL_FROM' }),
    twilio: twilio && { ...twilio, url: `${variables.STORYLENS_TWILIO_URL}` },
    pushServices: variables.STORYLENS_PUSH_SERVICES,
    metricsToken: variables.STORYLENS_METRICS_TOKEN,
    unknownVariables: Object.keys(given).filter(isUnknown),
    policy: {
      authors: variables.STORYLENS_AUTHORS,
      creators: variables.STORYLENS_CREATORS,
      features: variables.STORYLENS_FEATURES,
      operator: {
        name: variables.STORYLENS_OPERATOR_NAME,
        address: variables.STORYLENS_OPERATOR_ADDRESS,
        email: variables.STORYLENS_OPERATOR_EMAIL,
      },
      smsCountries: variables.STORYLENS_SMS_COUNTRIES,
      smsDailyCap: variables.STORYLENS_SMS_DAILY_CAP,
      webhookOrigins: variables.STORYLENS_WEBHOOK_ORIGINS,
      ...readQuotas(variables),
    },
  };
}

/** A line for each variable, so that all can be corrected at once. */
function malformed({ issues }: z.ZodError, given: Record<string, string>): StartupError {
  const expectations = new Map(issues.map(({ path, message }) => [String(path[0]), message]));
  const lines = [...expectations].map(([name, expected]) => {
    const instead = SECRETS.includes(name) ? '' : `, not "${given[name]}"`;
    return `${name} must be ${expected}${instead}.`;
  });
  return new StartupError(lines.join('\n'));
}

/** Firebase's are left alone, because some are read only when its functions are deployed. */
function isUnknown(name: string): boolean {
  return /^STORYLENS_(?!FIREBASE_)/.test(name) && !(name in VARIABLES.shape);
}

/** A channel is configured whole or not at all. */
function channelSettings<Key extends string>(
  given: Record<string, string>,
  names: Record<Key, string>,
): Record<Key, string> | undefined {
  const entries = Object.entries<string>(names);
  const present = entries.find(([, name]) => given[name])?.[1];
  if (!present) return undefined;

  // Messages name the host, and a request's own Host header is anybody's to choose.
  const missing = [...Object.values<string>(names), 'STORYLENS_URL'].find((name) => !given[name]);
  if (missing) throw new StartupError(`${missing} must be set as well as ${present}.`);
  return Object.fromEntries(entries.map(([key, name]) => [key, given[name]])) as Record<
    Key,
    string
  >;
}

/** Files of settings leave stray spaces, carriage returns and empty values behind. */
function withoutBlanks(environment: NodeJS.ProcessEnv): Record<string, string> {
  const trimmed = Object.entries(environment).map(([name, value = '']) => [name, value.trim()]);
  return Object.fromEntries(trimmed.filter(([, value]) => value !== ''));
}
