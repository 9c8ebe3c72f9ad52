const IPV4 = /^\d{1,3}(?:\.\d{1,3}){3}$/;
const IPV6 = /^[\da-f]{0,4}(?::[\da-f]{0,4}){2,7}$/i;
const LEADING_ZERO = /(?:^|[./])0\d/;
const IPV4_AS_IPV6 = /^::ffff:(?:\d+\.|[\da-f]{1,4}:[\da-f]{1,4}$)/i;

const binary = (digits: string, radix: number, width: number): string =>
  parseInt(digits, radix).toString(2).padStart(width, '0');

/** Empty for what is no address. */
function bitsOf(address: string): string {
  if (IPV4.test(address)) return address.replace(/(\d+)\.?/g, (_, byte) => binary(byte, 10, 8));
  if (!IPV6.test(address)) return '';
  const [head = '', tail = ''] = address
    .split('::')
    .map((half) => half.replace(/(\w+):?/g, (_, group) => binary(group, 16, 16)));
  return head.padEnd(128 - tail.length, '0') + tail;
}

/** Whether an address or a range has a leading zero, is IPv4 written as IPv6, or sets bits beyond its prefix. */
export function isAmbiguousIp(text: string): boolean {
  const [address = '', prefix] = text.trim().split('/');
  if (IPV4_AS_IPV6.test(address) || (IPV4.test(address) && LEADING_ZERO.test(text))) return true;
  return prefix !== undefined && bitsOf(address).slice(Number(prefix)).includes('1');
}
