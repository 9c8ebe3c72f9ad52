import { memo } from 'react';
import { TextFilter } from '@/components/ui/filter-form';
import { Select } from '@/components/ui/select';
import { compareVersions } from '@/lib/lifecycle/version';
import { FACETS, NO_FILTERS, timelinePath, type Filters, type Sort, type Vocabulary } from '@/lib/timeline/filters';
import type { Column } from '@/lib/timeline/lanes';
import { asOf } from '@/lib/timeline/select';
import type { TimelineView } from '@/lib/timeline/view';
import { FacetMenu } from './facet-menu';
import { FilterMenu } from './filter-menu';
import type { ChangeFilters } from './use-timeline';

const SORT_NAMES: Record<Sort, string> = {
  change: 'Latest change',
  '-change': 'Oldest change',
  name: 'Name, A–Z',
  '-name': 'Name, Z–A',
  sig: 'SIG, A–Z',
  '-sig': 'SIG, Z–A',
  first: 'First release, oldest',
  '-first': 'First release, newest',
};

interface FilterBarProps {
  filters: Filters;
  vocabulary: Vocabulary;
  view: TimelineView;
  change: ChangeFilters;
  chooseRelease: (release: string) => void;
}

const newestFirst = (columns: Column[]) => columns.map(({ version }) => version).reverse();

// The two selects hold most of the bar's elements, and a keystroke changes neither.
const ReleaseSelect = memo(function ReleaseSelect(props: {
  release: string;
  pinned: boolean;
  columns: Column[];
  onChoose: (release: string) => void;
}) {
  return (
    <Select
      label="As of release"
      active={props.pinned}
      value={props.release}
      options={newestFirst(props.columns).map((version) => [version, `As of ${version}`])}
      onChange={(event) => props.onChoose(event.target.value)}
    />
  );
});

const SortSelect = memo(function SortSelect({ sort, change }: { sort: Sort; change: ChangeFilters }) {
  return (
    <Select
      label="Sort by"
      value={sort}
      options={Object.entries(SORT_NAMES)}
      onChange={(event) => change({ sort: event.target.value as Sort })}
    />
  );
});

function RangeOptions({ filters, vocabulary, change }: FilterBarProps) {
  const versions = newestFirst(vocabulary.columns);
  const ends = {
    from: versions.filter((version) => compareVersions(version, filters.to ?? version) <= 0),
    to: versions.filter((version) => compareVersions(filters.from ?? version, version) <= 0),
  };
  return (['from', 'to'] as const).map((end) => (
    <div key={end} className="menu-item">
      <Select
        label={`${end === 'from' ? 'From' : 'To'} release`}
        value={filters[end] ?? ''}
        options={[
          ['', end === 'from' ? 'From recent releases' : 'To the newest'],
          ...ends[end].map((version) => [version, `${end === 'from' ? 'From' : 'To'} ${version}`] as const),
        ]}
        onChange={(event) => change({ [end]: event.target.value || null })}
      />
    </div>
  ));
}

export function FilterBar(props: FilterBarProps) {
  const { filters, vocabulary, view, change, chooseRelease } = props;
  return (
    <div className="row filter-bar" role="search" aria-label="Filters">
      <TextFilter
        label="Filter by name or summary"
        placeholder="Filter by name or summary"
        value={filters.q}
        // One search is one step back, however many keys it took.
        onChange={({ target }) => change({ q: target.value }, filters.q && target.value ? 'replace' : 'push')}
      />
      <div className="row swipe">
        <ReleaseSelect
          release={asOf(filters, vocabulary)}
          pinned={filters.release !== null}
          columns={vocabulary.columns}
          onChoose={chooseRelease}
        />
        {FACETS.map((facet) => (
          <FacetMenu
            key={facet}
            facet={facet}
            filters={filters}
            vocabulary={vocabulary}
            counts={view.counts[facet]}
            change={change}
          />
        ))}
        <FilterMenu
          label={`${view.axis[0]!.version} – ${view.axis.at(-1)!.version}`}
          active={Boolean(filters.from ?? filters.to)}
        >
          <RangeOptions {...props} />
        </FilterMenu>
        <SortSelect sort={filters.sort} change={change} />
        {timelinePath(filters) !== '/' && (
          <button type="button" className="button quiet" onClick={() => change(NO_FILTERS)}>
            Reset
          </button>
        )}
      </div>
    </div>
  );
}
