'use client';

import { Link } from '@/components/ui/link';
import { SigLink } from '@/components/ui/links';
import { SortableTable, type SortableColumn } from '@/components/ui/sortable-table';
import type { standingCounts } from '@/lib/lifecycle/insights';
import { STAGES } from '@/lib/lifecycle/model';
import { sigName, STAGE_NAMES } from '@/lib/text/wording';
import { timelinePath, type Filters } from '@/lib/timeline/filters';

interface Row {
  sig: string;
  owned: number;
  involved: number;
  now: ReturnType<typeof standingCounts>;
}

/** A count that links to its gates. */
const countColumn = (
  id: string,
  title: string,
  count: (row: Row) => number,
  filters: Partial<Filters>,
): SortableColumn<Row> => ({
  id,
  title,
  sortBy: count,
  cell: (row) =>
    count(row) > 0 && (
      <Link
        className="count-link"
        href={timelinePath({ ...filters, sig: [row.sig] })}
        aria-label={`${count(row)} of SIG ${sigName(row.sig)}: ${title}`}
      >
        {count(row)}
      </Link>
    ),
});

const COLUMNS: SortableColumn<Row>[] = [
  {
    id: 'sig',
    title: 'SIG',
    sortBy: ({ sig }) => sig,
    cell: ({ sig }) => (
      <strong>
        <SigLink sig={sig} />
      </strong>
    ),
  },
  countColumn('owned', 'Owns', ({ owned }) => owned, {}),
  ...[...STAGES, 'removed' as const].map((stage) =>
    countColumn(stage, stage === 'removed' ? 'Removed' : STAGE_NAMES[stage], ({ now }) => now[stage] ?? 0, {
      stage: [stage],
    }),
  ),
  countColumn('involved', 'Owns or takes part in', ({ owned, involved }) => owned + involved, { involved: true }),
];

export const SigTable = ({ rows }: { rows: Row[] }) => <SortableTable rows={rows} columns={COLUMNS} />;
