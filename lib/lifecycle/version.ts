// A vendor's suffix is dropped, but `1.30-1.33` is a range, and must not pass for 1.30.
const VERSION = /^v?(\d{1,3})\.(\d{1,3})(?:\.(\d{1,3}))?(?!-v?1\.\d\d(?:\.\d+)?$)(?:[-+][\w.+-]*)?$/i;

/** `v1.30.2-eks-1` is `1.30.2`, and `v1.30` is `1.30`. Null for anything that is no version. */
export function parseVersion(text: string): string | null {
  const parts = VERSION.exec(text.trim())?.slice(1);
  return parts ? parts.filter(Boolean).map(Number).join('.') : null;
}

export const minorOf = (version: string): string => version.split('.', 2).join('.');

const orders = new Map<string, number>();
const REMEMBERED_ORDERS = 2000;

/** A number that sorts as versions do. A bare minor stands for its newest patch, so it follows them all. */
export function versionOrder(version: string): number {
  // Filtering the timeline compares the same few dozen versions many thousand times.
  const known = orders.get(version);
  if (known !== undefined) return known;
  const [major = 0, minor = 0, patch = 999] = version.split('.').map(Number);
  const order = major * 1e6 + minor * 1e3 + patch;
  if (orders.size < REMEMBERED_ORDERS) orders.set(version, order);
  return order;
}

export const compareVersions = (a: string, b: string): number => versionOrder(a) - versionOrder(b);

/** How many minors `to` comes after `from`. */
export const minorsBetween = (from: string, to: string): number =>
  Math.floor(versionOrder(to) / 1e3) - Math.floor(versionOrder(from) / 1e3);

export function addMinors(version: string, count: number): string {
  const [major, minor] = version.split('.');
  return `${major}.${Number(minor) + count}`;
}

/** The minors from `from` to `to`, both included. */
export const minorRange = (from: string, to: string): string[] =>
  Array.from({ length: Math.max(0, minorsBetween(from, to) + 1) }, (_, index) => addMinors(from, index));
