import { expect, test } from 'vitest';
import { networkOf } from './request-context.ts';

test.each([
  ['192.0.2.7', '192.0.2.7'],
  ['::ffff:192.0.2.7', '192.0.2.7'],
  ['2001:db8:0:1:a:b:c:d', '2001:db8:0:1::/64'],
  ['2001:0DB8::1', '2001:db8:0:0::/64'],
])('%s is limited as %s', (ip, network) => expect(networkOf(ip)).toBe(network));
