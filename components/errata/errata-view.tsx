'use client';

import { BasisMark, StateMark } from '@/components/lane/marks';
import { FilterForm, TextFilter } from '@/components/ui/filter-form';
import { Link } from '@/components/ui/link';
import { GateLink, OutsideLink } from '@/components/ui/links';
import { FilterProblems } from '@/components/ui/notice';
import { usePageQuery } from '@/components/ui/page-query';
import { PageHeader } from '@/components/ui/section';
import { anyOr, Select } from '@/components/ui/select';
import { SortableTable, stateRank, type SortableColumn } from '@/components/ui/sortable-table';
import type { Erratum } from '@/lib/lifecycle/model';
import { ERRATUM_KINDS, selectErrata, type ErrataData } from '@/lib/search/errata';
import { describeErrata } from '@/lib/text/errata';
import { releaseSpan, sigName } from '@/lib/text/wording';
import { gatePageUrl } from '@/lib/urls';

const KINDS = Object.keys(ERRATUM_KINDS);

const COLUMNS: SortableColumn<Erratum>[] = [
  {
    id: 'name',
    title: 'Gate',
    sortBy: ({ gate }) => gate,
    cell: ({ gate, from }) => <GateLink name={gate} release={from} />,
  },
  { id: 'releases', title: 'Releases', sortBy: ({ from }) => from, cell: ({ from, to }) => releaseSpan(from, to) },
  {
    id: 'kind',
    title: 'Wrong about',
    sortBy: ({ kind }) => KINDS.indexOf(kind),
    cell: ({ kind }) => ERRATUM_KINDS[kind],
  },
  {
    id: 'documented',
    title: 'Its page says',
    sortBy: ({ documented }) => stateRank(documented),
    cell: ({ documented }) => <StateMark state={documented} />,
  },
  {
    id: 'observed',
    title: 'Observed',
    sortBy: ({ observed }) => stateRank(observed),
    cell: ({ observed }) => <StateMark state={observed} />,
  },
  { id: 'basis', title: 'Basis', sortBy: ({ basis }) => basis, cell: ({ basis }) => <BasisMark basis={basis} /> },
  { id: 'page', title: 'Source', cell: ({ gate }) => <OutsideLink url={gatePageUrl(gate)}>Official page</OutsideLink> },
];

export function ErrataView(data: ErrataData) {
  const [query] = usePageQuery();
  const selection = selectErrata(data, query);
  const { errata, counts, checked, filters, problems } = selection;
  const choices = (facet: keyof typeof counts, any: string, values: string[], name = (value: string) => value) =>
    anyOr(any, values, filters[facet], (value) =>
      facet === 'release' && !checked.includes(value)
        ? `${value} (not checked)`
        : `${name(value)} (${counts[facet][value] ?? 0})`,
    );
  return (
    <div className="page">
      <PageHeader title="Errata" lead={describeErrata(selection)}>
        <p className="muted prose">
          Each page is held against the newest observed patch of each verified release that the pages had reached. A
          page that merely ends before a release, a missing page, and a start that a backport would explain are not
          counted.
        </p>
        <FilterForm path="/errata" label="Errata" values={filters}>
          <TextFilter name="gate" label="Gate" placeholder="Gate name" defaultValue={filters.gate} />
          <Select
            name="kind"
            label="Wrong about"
            {...choices('kind', 'Any error', KINDS, (kind) => ERRATUM_KINDS[kind as Erratum['kind']])}
          />
          <Select name="release" label="Release" {...choices('release', 'Any release', checked.toReversed())} />
          <Select name="sig" label="SIG" {...choices('sig', 'Any SIG', data.sigs, sigName)} />
          {query.sort && <input type="hidden" name="sort" value={String(query.sort)} />}
        </FilterForm>
        <FilterProblems problems={problems} />
      </PageHeader>
      {errata.length > 0 ? (
        <SortableTable rows={errata} columns={COLUMNS} />
      ) : (
        <p>
          <Link href="/errata">Show all the errata</Link>.
        </p>
      )}
    </div>
  );
}
