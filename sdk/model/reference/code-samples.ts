import { type Callers, needsToken } from './callers.ts';

export type SampleLanguage = 'curl' | 'TypeScript';

/** In the form that OpenAPI's viewers read from `x-codeSamples`. */
export interface CodeSample {
  lang: string;
  label: SampleLanguage;
  source: string;
}

/** Where a sample is sent, and as whom. */
export interface Sender {
  host: string;
  callers: Callers;
}

export function callSamples(name: string, data: unknown, sender: Sender): CodeSample[] {
  const body = JSON.stringify({ data }, null, 2).replaceAll('\n', '\n  ');
  return [
    curlSample(
      `/api/${name}`,
      ["-H 'Content-Type: application/json'", `-d ${shellWord(body)}`],
      sender,
    ),
    clientSample(`const result = await client.call('${name}', ${literalOf(data)});`, sender),
  ];
}

export function curlSample(path: string, options: string[], { host, callers }: Sender): CodeSample {
  const token = callers.takesKey ? '$API_KEY' : '$ID_TOKEN';
  const lines = [
    `curl ${shellWord(host + path)}`,
    ...(needsToken(callers) ? [`-H "Authorization: Bearer ${token}"`] : []),
    ...(callers.needsBrand ? ['-H "Storylens-Brand: $BRAND_ID"'] : []),
    ...options,
  ];
  return { lang: 'shell', label: 'curl', source: lines.join(' \\\n  ') };
}

export function clientSample(statements: string, { host, callers }: Sender): CodeSample {
  const options = {
    host,
    ...(callers.takesKey && { apiKey: 'API_KEY' }),
    ...(callers.needsBrand && { brand: 'BRAND_ID' }),
  };
  const lines = [
    "import { createClient } from 'storylens-client';",
    '',
    `const client = createClient(${literalOf(options)});`,
    ...signingIn(callers),
    '',
    statements,
  ];
  return { lang: 'typescript', label: 'TypeScript', source: lines.join('\n') };
}

function signingIn(callers: Callers): string[] {
  if (!needsToken(callers) || callers.takesKey) return [];
  const isForVisitors = ['session', 'guest'].includes(callers.audience) && !callers.roles;
  return isForVisitors
    ? ['await client.auth.ensureUser();']
    : ["await client.auth.signInWithToken('SIGN_IN_TOKEN');"];
}

function shellWord(text: string): string {
  return /^[\w:/.-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

/** JSON as people write it in TypeScript. */
export function literalOf(value: unknown): string {
  return JSON.stringify(value, null, 2).replace(
    /"((?:[^"\\]|\\.)*)"(:?)/g,
    (_, text: string, colon: string) => {
      const isPlainKey = colon && /^[a-z]\w*$/i.test(text);
      return isPlainKey ? text + colon : `'${text.replaceAll("'", "\\'")}'${colon}`;
    },
  );
}
