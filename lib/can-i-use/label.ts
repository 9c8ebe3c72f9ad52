import { uniq } from 'es-toolkit';
import type { Field } from '@/lib/lifecycle/fields';
import { isCompound } from '@/lib/search/field-terms';
import { listed } from '@/lib/text/wording';
import { testsValue, type Mark } from './find';
import type { Part } from '@/lib/input/part';

const LONGEST_VALUE = 40;

/** The part that has a name: a list's item goes by the list's. */
const named = (part: Part): Part => (typeof part.key === 'number' && part.parent ? named(part.parent) : part);

/** `causes` are the fields that make it fail. Any other would be blamed for what it does not do. */
function detailsOf({ fields }: Mark, causes: Field[]): string[] {
  const telling = fields.filter((field) => field.detail && (field.when ?? !testsValue(field)));
  const blamed = telling.filter((field) => causes.includes(field));
  // With no plainer field beside it, the detail is why the part is named at all.
  const shown = blamed.length > 0 || telling.length < fields.length ? blamed : telling.slice(-1);
  return uniq(shown.map(({ detail }) => detail!));
}

/** `hostUsers`, `volumes.image`, `trafficDistribution: PreferSameNode` or `dnsConfig.searches (with over 6 domains)`. */
export function labelOf(part: Part, mark: Mark, causes: Field[]): string {
  const { fields, in: releases } = mark;
  const { key, parent } = named(part);
  if (releases?.length === 0) return `${key} (which no known release has there)`;
  const details = listed(detailsOf(mark, causes));
  if (mark.isCel && details) return `CEL with ${details}`;
  const outer = named(parent!).key;
  // Alone, `image` or `restartPolicy` would be taken for the field that everyone writes.
  const isPlain = !isCompound(String(key)) && !String(key).includes('-');
  const needsPlace = fields.length > 0 && (isPlain || fields.some(({ path }) => path.includes('.')));
  const showsValue = fields.some((field) => testsValue(field) && (!field.when || details));
  const value = showsValue ? `: ${part.text!.slice(0, LONGEST_VALUE)}` : '';
  return `${needsPlace && outer ? `${outer}.` : ''}${key}${value}${details && ` (${details})`}`;
}
