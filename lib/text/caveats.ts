import type { Basis, Gate, Run } from '@/lib/lifecycle/model';
import type { Target } from '@/lib/lifecycle/releases';
import { minorsBetween } from '@/lib/lifecycle/version';
import { BASIS_NAMES, releaseSpan } from './wording';

const DOUBTS: Partial<Record<Basis, string>> = {
  provisional:
    'is provisional: we have not seen it confirmed as released. It was read beforehand, and the release may differ',
  docs: 'is documented, not verified: it comes from the official gate pages',
};

/** What a reader must know before trusting an answer about these versions. Null where each was observed as asked. */
export function caveatOn(...targets: Target[]): string | null {
  const sentences = targets.flatMap(({ version, minor, observed, basis }) => [
    DOUBTS[basis] && `${minor} ${DOUBTS[basis]}.`,
    version !== minor &&
      observed &&
      observed !== version &&
      `${version} was not observed; ${observed} stands in for it.`,
  ]);
  return [...new Set(sentences)].filter(Boolean).join(' ') || null;
}

interface AxisRelease {
  version: string;
  basis: Basis | 'plan';
}

export const describeDoubt = ({ release, reason }: Gate['doubts'][number]): string =>
  `Its state in ${release} is in doubt. ${reason}`;

/** A run's basis is its weakest, so this says which of its releases that applies to. */
export function describeRunBasis(run: Run, columns: AxisRelease[]): string {
  if (!DOUBTS[run.basis]) return BASIS_NAMES[run.basis];
  const indexOf = (release: string) => minorsBetween(columns[0]!.version, release);
  const own = columns.slice(indexOf(run.from), run.to ? indexOf(run.to) + 1 : undefined);
  const weak = own.filter(({ basis }) => basis === run.basis);
  if (weak.length === 0 || weak.length === own.length) return BASIS_NAMES[run.basis];
  return `${BASIS_NAMES[run.basis]} in ${releaseSpan(weak[0]!.version, weak.at(-1)!.version)}`;
}

const DOUBT_MARKS: Partial<Record<AxisRelease['basis'], string>> = { provisional: '*', docs: '†', plan: '?' };
export const columnLabel = ({ version, basis }: AxisRelease): string => version + (DOUBT_MARKS[basis] ?? '');

export const doubtFootnote = (axis: AxisRelease[]): string =>
  [
    axis.some(({ basis }) => basis === 'docs') && '† documented, not verified',
    axis.some(({ basis }) => basis === 'provisional') && '* provisional',
  ]
    .filter(Boolean)
    .join('   ');
