import type { Erratum, Gate } from '@/lib/lifecycle/model';
import { addMinors } from '@/lib/lifecycle/version';
import { listed, releaseSpan } from './wording';

/** Where only the official page has a gate: in releases that were observed to lack it, or in all of its history. */
export function describePageClaims(gate: Pick<Gate, 'name' | 'cells'>, errata: Erratum[]): string | null {
  const spans: Pick<Erratum, 'from' | 'to'>[] = [];
  for (const { from, to } of errata.filter((erratum) => erratum.gate === gate.name && !erratum.observed)) {
    const last = spans.at(-1);
    if (last?.to === addMinors(from, -1)) last.to = to;
    else spans.push({ from, to });
  }
  const refuted = listed(spans.map(({ from, to }) => releaseSpan(from, to)));
  if (refuted) return `Only its official page claims this gate for ${refuted}, where it was observed to be missing.`;
  const isUnseen = gate.cells.every(({ basis }) => basis === 'docs');
  return isUnseen ? 'Only its official page claims this gate: no observed release has it.' : null;
}
