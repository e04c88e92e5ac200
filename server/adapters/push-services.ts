/** Those of Chrome, Firefox, Safari and Edge. `*.` stands for any subdomain. */
export const KNOWN_PUSH_SERVICES = [
  'https://fcm.googleapis.com',
  'https://jmt17.google.com',
  'https://*.push.services.mozilla.com',
  'https://*.push.apple.com',
  'https://*.notify.windows.com',
];

/** An endpoint comes from a client, so it must not be able to point the server anywhere else. */
export function isAtService(endpoint: string, services: readonly string[]): boolean {
  if (!URL.canParse(endpoint)) return false;
  const { protocol, host, username, password } = new URL(endpoint);
  if (username || password) return false;

  return services.some((service) => {
    const [scheme, pattern = ''] = service.split('//');
    const isSameHost = pattern.startsWith('*.')
      ? host.endsWith(pattern.slice(1))
      : host === pattern;
    return protocol === scheme && isSameHost;
  });
}
