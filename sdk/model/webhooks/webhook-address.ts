import { parseUrl } from '../links/urls.ts';
import { type Message, msg } from '../messages/message.ts';

export const SAMPLE_ADDRESS = 'https://shop.example.com/storylens';

/** A parsed address writes every form of an IP address in one of these two ways. */
const IP_ADDRESS = /^(\[.*\]|[\d.]+)$/;
const LOCAL_NAME = /^[^.]*$|\.(localhost|local|internal|home\.arpa)$/;

/**
 * Why an address may not receive webhooks, as far as its text shows. Where its name leads can
 * change, so that is checked on every call.
 */
export function webhookAddressProblem(
  address: string,
  allowedOrigins: readonly string[],
): Message | undefined {
  const url = parseUrl(address);
  if (!url || !['http:', 'https:'].includes(url.protocol)) {
    return msg('error.webhook.notAnAddress', 'Enter a whole address, such as {example}.', {
      example: SAMPLE_ADDRESS,
    });
  }
  if (url.username || url.password) {
    return msg(
      'error.webhook.credentials',
      'Leave the user name and password out of the address. The signature proves who is calling.',
    );
  }
  if (allowedOrigins.includes(url.origin)) return undefined;

  const name = url.hostname.replace(/\.+$/, '');
  if (IP_ADDRESS.test(name) || LOCAL_NAME.test(name)) {
    return msg(
      'error.webhook.notPublic',
      'Use a public domain name. Webhooks are not sent to private networks, or to IP addresses.',
    );
  }
  if (url.protocol === 'https:') return undefined;
  return msg(
    'error.webhook.notHttps',
    'Use an address that starts with https://, because events carry personal data.',
  );
}
