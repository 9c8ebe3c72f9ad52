import { expect, test } from 'vitest';
import { isAmbiguousIp } from '@/lib/can-i-use/addresses';

test.each([
  '010.0.0.1',
  '10.0.0.0/08',
  '172.17.0.0/12',
  '192.168.1.32/26',
  '::ffff:1.2.3.4',
  '2001:db8::1/64',
  'fd01::/8',
])('%s is ambiguous', (text) => expect(isAmbiguousIp(text)).toBe(true));

test.each([
  '10.0.0.1',
  '0.0.0.0/0',
  '172.16.0.0/12',
  '10.1.2.3/32',
  '::/0',
  '2001:0db8::/32',
  '::1/128',
  'None',
  '01.test',
])('%s is not', (text) => expect(isAmbiguousIp(text)).toBe(false));
