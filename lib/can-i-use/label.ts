import { isCompound } from '@/lib/search/field-terms';
import { testsValue, type Mark } from './find';
import type { Part } from './part';

const LONGEST_VALUE = 40;

/** The part that has a name: a list's item goes by the list's. */
const named = (part: Part): Part => (typeof part.key === 'number' && part.parent ? named(part.parent) : part);

/** `hostUsers`, `volumes.image`, `trafficDistribution: PreferSameNode` or `dnsConfig.searches (with over 6 domains)`. */
export function labelOf(part: Part, { fields, in: releases }: Mark): string {
  const { key, parent } = named(part);
  if (releases?.length === 0) return `${key} (which no known release has there)`;
  const outer = named(parent!).key;
  // Alone, `image` or `restartPolicy` would be taken for the field that everyone writes.
  const needsPlace = fields.length > 0 && (!isCompound(String(key)) || fields.some(({ path }) => path.includes('.')));
  const value = fields.some(testsValue) ? `: ${part.text!.slice(0, LONGEST_VALUE)}` : '';
  const detail = fields.findLast((field) => field.detail && (field.when ?? !testsValue(field)))?.detail;
  return `${needsPlace && outer ? `${outer}.` : ''}${key}${value}${detail ? ` (${detail})` : ''}`;
}
