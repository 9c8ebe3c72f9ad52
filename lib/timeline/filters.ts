import { STAGES } from '@/lib/lifecycle/model';
import { compareVersions, parseVersion } from '@/lib/lifecycle/version';
import { findGate } from '@/lib/search/find-gate';
import { queryReader, sigSpelling, type Query } from '@/lib/search/query';
import { withQuery } from '@/lib/urls';
import { ENDINGS } from './endings';
import { OVERDUE, releasesAfter } from './future';
import type { Timeline } from './lanes';

export const SORT_KEYS = ['change', 'name', 'sig', 'first'] as const;
export type SortKey = (typeof SORT_KEYS)[number];
/** A leading minus reverses the order. */
export type Sort = SortKey | `-${SortKey}`;
export const SORTS = SORT_KEYS.flatMap((key): Sort[] => [key, `-${key}`]);

export const FIXED_OPTIONS = {
  stage: [...STAGES, 'removed', ...ENDINGS],
  default: ['on', 'off'],
  source: ['articles', 'release-notes', 'none'],
  outcome: ['ga', 'never-ga', 'left-alpha', 'left-beta'],
} as const;

/** The filters that take several values, any of which may match. */
export const FACETS = ['sig', 'stage', 'default', 'component', 'source', 'outcome', 'plan'] as const;
export type Facet = (typeof FACETS)[number];

export interface Filters extends Record<Facet, string[]> {
  q: string;
  /** A chosen set, by name or alias. Empty is every gate. */
  gates: string[];
  /** Whether `sig` also matches the SIGs that take part in a gate. */
  involved: boolean;
  /** Null is the newest. */
  release: string | null;
  from: string | null;
  to: string | null;
  /** Whether the next releases are drawn, with their plans. */
  future: boolean;
  sort: Sort;
}

export const NO_FILTERS: Filters = {
  q: '',
  gates: [],
  sig: [],
  involved: false,
  release: null,
  stage: [],
  default: [],
  component: [],
  source: [],
  outcome: [],
  plan: [],
  future: false,
  from: null,
  to: null,
  sort: 'change',
};

export const FILTER_NAMES = Object.keys(NO_FILTERS) as (keyof Filters)[];

export type Vocabulary = Omit<Timeline, 'lanes' | 'awaited'>;

export function optionsOf(facet: Facet, { sigs, components, columns }: Vocabulary): readonly string[] {
  if (facet === 'plan') return [...releasesAfter(columns.at(-1)!.version), OVERDUE];
  return facet === 'sig' ? sigs : facet === 'component' ? components : FIXED_OPTIONS[facet];
}

/** To filter by plans is also to ask for them. */
export const showsPlans = ({ future, plan }: Filters): boolean => future || plan.length > 0;

const SPELLINGS: Partial<Record<Facet, (value: string) => string | null>> = {
  sig: sigSpelling,
  plan: (value) => parseVersion(value) ?? value,
};

/**
 * The one reading of the timeline's query: for the page, the API and the exports.
 * With the lanes, `gates` are checked and spelt by their names; without, they stay as written.
 */
export function readFilters(query: Query, vocabulary: Vocabulary | Timeline): { filters: Filters; problems: string[] } {
  const { problems, list, some, one, text } = queryReader(query);
  const versions = vocabulary.columns.map(({ version }) => version);
  const facet = (name: Facet) => some(name, optionsOf(name, vocabulary), SPELLINGS[name]);
  const filters: Filters = {
    q: text('q'),
    gates: list('gates', (name) => ('lanes' in vocabulary ? findGate(vocabulary.lanes, name)?.name : name)),
    sig: facet('sig'),
    involved: one('involved', ['true', 'false']) === 'true',
    release: one('release', versions, parseVersion),
    stage: facet('stage'),
    default: facet('default'),
    component: facet('component'),
    source: facet('source'),
    outcome: facet('outcome'),
    plan: facet('plan'),
    future: one('future', ['true', 'false']) === 'true',
    from: one('from', versions, parseVersion),
    to: one('to', versions, parseVersion),
    sort: one('sort', SORTS) ?? NO_FILTERS.sort,
  };
  if (filters.from && filters.to && compareVersions(filters.from, filters.to) > 0) {
    problems.push(`The range from ${filters.from} to ${filters.to} runs backwards.`);
    filters.from = filters.to = null;
  }
  return { filters, problems };
}

/** Defaults are null. */
export const writeFilters = (filters: Filters) =>
  Object.fromEntries(
    FILTER_NAMES.map((name) => [
      name,
      String(filters[name]) === String(NO_FILTERS[name]) ? null : String(filters[name]),
    ]),
  ) as Record<keyof Filters, string | null>;

export const timelinePath = (filters: Partial<Filters>): string =>
  withQuery('/', writeFilters({ ...NO_FILTERS, ...filters }));

/** Names the release wherever the rows depend on it, so that a link keeps its meaning after the next one. */
export const pinRelease = (filters: Filters, newest: string): Filters =>
  filters.stage.length + filters.default.length > 0 ? { ...filters, release: filters.release ?? newest } : filters;
