'use client';

import { BasisMark } from '@/components/lane/marks';
import { Day } from '@/components/ui/day';
import { Link } from '@/components/ui/link';
import { SortableTable, type SortableColumn } from '@/components/ui/sortable-table';
import type { ChangeKind } from '@/lib/lifecycle/changes';
import { BASES, type Release } from '@/lib/lifecycle/model';
import { digestPath, releasePath } from '@/lib/urls';
import { Support } from './support';

interface Row {
  release: Release;
  counts: Record<ChangeKind, number>;
}

const COUNTED: Record<string, ChangeKind[]> = {
  Removed: ['removed'],
  Locked: ['locked'],
  Flipped: ['default-on', 'default-off'],
  Deprecated: ['deprecated'],
  Promoted: ['promoted'],
  Added: ['added'],
};

const countColumns = Object.entries(COUNTED).map(([title, kinds]): SortableColumn<Row> => {
  const count = ({ counts }: Row) => kinds.reduce((sum, kind) => sum + counts[kind], 0);
  return { id: title.toLowerCase(), title, sortBy: count, cell: (row) => count(row) || null };
});

const releaseCell = ({ release: { version } }: Row) => (
  <>
    <Link className="count-link" href={releasePath(version)}>
      <strong>{version}</strong>
    </Link>{' '}
    <Link className="count-link small" href={digestPath(version)} aria-label={`Digest of ${version}`}>
      digest
    </Link>
  </>
);

export const ReleaseTable = ({ rows, today }: { rows: Row[]; today: string }) => (
  <SortableTable
    rows={rows}
    columns={[
      { id: 'release', title: 'Release', sortBy: ({ release }) => release.version, cell: releaseCell },
      {
        id: 'date',
        title: 'Came out',
        sortBy: ({ release }) => release.date ?? '',
        cell: ({ release }) => <Day date={release.date} />,
      },
      {
        id: 'support',
        title: 'Support',
        sortBy: ({ release }) => release.endOfLife ?? '',
        cell: ({ release }) => <Support release={release} today={today} />,
      },
      ...countColumns,
      {
        id: 'basis',
        title: 'Basis',
        sortBy: ({ release }) => BASES.indexOf(release.basis),
        cell: ({ release }) => <BasisMark basis={release.basis} />,
      },
    ]}
  />
);
