import { memo, useRef, type Ref } from 'react';
import { TextFilter } from '@/components/ui/filter-form';
import { Menu } from '@/components/ui/menu';
import { Select } from '@/components/ui/select';
import { compareVersions } from '@/lib/lifecycle/version';
import { FACETS, timelinePath, type Filters, type Sort, type Vocabulary } from '@/lib/timeline/filters';
import type { Column } from '@/lib/timeline/lanes';
import { asOf, type Counts } from '@/lib/timeline/select';
import { FacetMenu } from './facet-menu';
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
  axis: Column[];
  counts: Counts | null;
  change: ChangeFilters;
  chooseRelease: (release: string) => void;
  words: Ref<HTMLInputElement>;
  /** On a phone, whether the filters beside the words are shown. */
  unfolded: boolean;
  onFold: () => void;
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
  const { filters, vocabulary, axis, counts, change, chooseRelease, words, unfolded, onFold } = props;
  const lastTyped = useRef<string>(null);

  // A run of keys is one step back. Any other change in between ends the run.
  function type(q: string) {
    change({ q }, q && filters.q && lastTyped.current === timelinePath(filters) ? 'replace' : 'push');
    lastTyped.current = timelinePath({ ...filters, q });
  }

  return (
    <div className="row filter-bar" role="search" aria-label="Filters">
      <TextFilter
        ref={words}
        label="Filter by name, field or summary"
        placeholder="Name, field or wish"
        value={filters.q}
        onChange={({ target }) => type(target.value)}
      />
      <button
        type="button"
        className={timelinePath({ ...filters, q: '' }) === '/' ? 'button fold' : 'button fold active'}
        aria-expanded={unfolded}
        onClick={onFold}
      >
        Filters
      </button>
      <div className="row folds">
        <ReleaseSelect
          release={asOf(filters, vocabulary)}
          pinned={filters.release !== null}
          columns={vocabulary.columns}
          onChoose={chooseRelease}
        />
        {FACETS.map((facet) => (
          <FacetMenu key={facet} {...{ facet, filters, vocabulary, change }} counts={counts?.[facet]} />
        ))}
        <Menu label={`${axis[0]!.version} – ${axis.at(-1)!.version}`} active={Boolean(filters.from ?? filters.to)}>
          <RangeOptions {...props} />
        </Menu>
        <SortSelect sort={filters.sort} change={change} />
      </div>
    </div>
  );
}
