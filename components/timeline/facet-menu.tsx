import { Checkbox } from '@/components/ui/checkbox';
import { Menu } from '@/components/ui/menu';
import { capitalised, sigName, STAGE_NAMES } from '@/lib/text/wording';
import { ENDING_NAMES } from '@/lib/timeline/endings';
import { optionsOf, showsPlans, type Facet, type Filters, type Vocabulary } from '@/lib/timeline/filters';
import { describePlanValue } from '@/lib/timeline/future';
import type { ChangeFilters } from './use-timeline';

const from = (names: Record<string, string>) => (value: string) => names[value]!;

const WORDS: Record<Facet, { title: string; name: (value: string) => string }> = {
  sig: { title: 'SIG', name: sigName },
  stage: {
    title: 'Stage',
    name: from({ ...STAGE_NAMES, removed: 'Removed', ...ENDING_NAMES }),
  },
  default: { title: 'Default', name: from({ on: 'On', off: 'Off' }) },
  component: { title: 'Component', name: (component) => component },
  source: { title: 'Source', name: from({ articles: 'Articles', 'release-notes': 'Release notes', none: 'No note' }) },
  outcome: {
    title: 'Outcome',
    name: from({
      ga: 'Reached GA',
      'never-ga': 'Removed before GA',
      'left-alpha': 'Left alpha',
      'left-beta': 'Left beta',
    }),
  },
  plan: { title: 'Plans', name: (value) => capitalised(describePlanValue(value)) },
};

interface FacetMenuProps {
  facet: Facet;
  filters: Filters;
  vocabulary: Vocabulary;
  /** Not known while the lanes load. */
  counts: Record<string, number> | undefined;
  change: ChangeFilters;
}

function FacetOptions({ facet, filters, vocabulary, counts, change }: FacetMenuProps) {
  const chosen = filters[facet];
  const toggle = (value: string) =>
    change({ [facet]: chosen.includes(value) ? chosen.filter((other) => other !== value) : [...chosen, value] });
  return (
    <>
      {facet === 'sig' && (
        <>
          <label className="menu-item">
            <Checkbox checked={filters.involved} onChange={() => change({ involved: !filters.involved })} />
            Also gates that it takes part in
          </label>
          <hr />
        </>
      )}
      {facet === 'plan' && (
        <>
          <label className="menu-item">
            <Checkbox
              checked={showsPlans(filters)}
              onChange={({ target }) =>
                change(target.checked ? { future: true, to: null } : { future: false, plan: [] })
              }
            />
            Show the next three releases
          </label>
          <hr />
        </>
      )}
      {optionsOf(facet, vocabulary).map((value) => (
        <label key={value} className={facet === 'stage' && value in ENDING_NAMES ? 'menu-item nested' : 'menu-item'}>
          <Checkbox checked={chosen.includes(value)} onChange={() => toggle(value)} />
          {WORDS[facet].name(value)} <span className="count push">{counts ? (counts[value] ?? 0) : '…'}</span>
        </label>
      ))}
      {facet === 'component' && <p className="menu-item muted small">Not known for every gate.</p>}
    </>
  );
}

export function FacetMenu(props: FacetMenuProps) {
  const { title, name } = WORDS[props.facet];
  const chosen = props.filters[props.facet];
  const label =
    chosen.length === 0
      ? title
      : `${title}: ${props.facet === 'plan' ? chosen[0] : name(chosen[0]!)}${chosen.length > 1 ? ` +${chosen.length - 1}` : ''}`;
  return (
    <Menu label={label} active={chosen.length > 0 || (props.facet === 'plan' && props.filters.future)}>
      <FacetOptions {...props} />
    </Menu>
  );
}
