import { partition, sumBy, uniq } from 'es-toolkit';
import type { Erratum } from '@/lib/lifecycle/model';
import { minorRange } from '@/lib/lifecycle/version';
import { counted } from './wording';

interface ErrataSelection {
  errata: Erratum[];
  /** The releases that the pages were held against. */
  checked: string[];
  filters: Record<'gate' | 'kind' | 'release' | 'sig', string | null>;
}

const pagesOf = (errata: Erratum[]): string[] => uniq(errata.map(({ gate }) => gate));

/** The first line of the errata. */
export function describeErrata({ errata, checked, filters }: ErrataSelection): string {
  const { release } = filters;
  if (release && !checked.includes(release)) {
    const span = checked.length > 0 ? ` They were checked for ${checked[0]} to ${checked.at(-1)}.` : '';
    return `The official pages were not checked for ${release}.${span}`;
  }
  const under = filters.gate || filters.kind || filters.sig ? ' under these filters' : '';
  if (errata.length === 0) return `No official page was found wrong${release ? ` for ${release}` : ''}${under}.`;

  const [locks, graver] = partition(errata, ({ kind }) => kind === 'lock');
  const claim = (own: Erratum[], about: string) => {
    const releases = sumBy(own, ({ from, to }) => minorRange(from, to).length);
    const extent = release ? ` in ${release}` : `, for ${counted(releases, 'release')} in all`;
    return (
      own.length > 0 &&
      `${counted(pagesOf(own).length, 'official page is', 'official pages are')} wrong about ${about}${extent}.`
    );
  };
  return [claim(graver, 'a gate’s existence, stage or default'), claim(locks, 'a lock')].filter(Boolean).join(' ');
}
