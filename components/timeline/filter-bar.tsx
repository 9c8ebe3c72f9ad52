import { TextFilter } from '@/components/ui/filter-form';
import { Select } from '@/components/ui/select';
import {
  FACETS,
  NO_FILTERS,
  timelinePath,
  type Filters,
  type Sort,
  type Vocabulary,
} from '@/lib/lifecycle/timeline/filters';
import { asOf } from '@/lib/lifecycle/timeline/select';
import type { TimelineView } from '@/lib/lifecycle/timeline/view';
import { compareVersions } from '@/lib/lifecycle/version';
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

function RangeMenu({ filters, view, change, versions }: FilterBarProps & { versions: string[] }) {
  const ends = {
    from: versions.filter((version) => compareVersions(version, filters.to ?? version) <= 0),
    to: versions.filter((version) => compareVersions(filters.from ?? version, version) <= 0),
  };
  return (
    <FilterMenu
      label={`${view.axis[0]!.version} – ${view.axis.at(-1)!.version}`}
      active={Boolean(filters.from ?? filters.to)}
    >
      {(['from', 'to'] as const).map((end) => (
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
      ))}
    </FilterMenu>
  );
}

export function FilterBar(props: FilterBarProps) {
  const { filters, vocabulary, view, change, chooseRelease } = props;
  const versions = vocabulary.columns.map(({ version }) => version).reverse();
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
        <Select
          label="As of release"
          active={filters.release !== null}
          value={asOf(filters, vocabulary)}
          options={versions.map((version) => [version, `As of ${version}`])}
          onChange={(event) => chooseRelease(event.target.value)}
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
        <RangeMenu {...props} versions={versions} />
        <Select
          label="Sort by"
          value={filters.sort}
          options={Object.entries(SORT_NAMES)}
          onChange={(event) => change({ sort: event.target.value as Sort })}
        />
        {timelinePath(filters) !== '/' && (
          <button type="button" className="button quiet" onClick={() => change(NO_FILTERS)}>
            Reset
          </button>
        )}
      </div>
    </div>
  );
}
