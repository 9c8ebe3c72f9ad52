import { describeChosen, quoted, sigName } from '@/lib/text/wording';
import { NO_FILTERS, type Filters } from './filters';
import { describePlanValue } from './future';

const VALUE_WORDS: Record<string, string> = {
  ga: 'GA',
  'always-on': 'removed and always on',
  'always-off': 'removed and always off',
  articles: 'the community articles',
  'release-notes': 'release notes',
  none: 'no note',
};
const OUTCOME_WORDS: Record<string, string> = {
  ga: 'reached GA',
  'never-ga': 'removed before GA',
  'left-alpha': 'left alpha',
  'left-beta': 'left beta',
};
const SORT_WORDS = { change: 'latest change', name: 'name', sig: 'SIG', first: 'first release' };

const anyOf = (values: string[]): string => values.map((value) => VALUE_WORDS[value] ?? value).join(' or ');

/** The end of a title, naming every filter but the release: ", SIG Apps, beta". */
export function describeFilters(filters: Filters): string {
  const { q, gates, sig, involved, stage, component, source, outcome, from, to, sort } = filters;
  const sortKey = sort.replace('-', '') as keyof typeof SORT_WORDS;
  const phrases: Record<Exclude<keyof Filters, 'release' | 'involved'>, string> = {
    gates: `only ${describeChosen(gates)}`,
    sig: `${involved ? 'involving ' : ''}SIG ${sig.map(sigName).join(' or ')}`,
    stage: anyOf(stage),
    default: `${anyOf(filters.default)} by default`,
    component: `in ${component.join(' or ')}`,
    source: `cited by ${anyOf(source)}`,
    outcome: outcome.map((value) => OUTCOME_WORDS[value]).join(' or '),
    plan: filters.plan.map(describePlanValue).join(' or '),
    future: 'with plans',
    q: `matching ${quoted(q)}`,
    from: `from ${from}`,
    to: `up to ${to}`,
    sort: `by ${SORT_WORDS[sortKey]}${sort.startsWith('-') ? ' in reverse' : ''}`,
  };
  return (Object.keys(phrases) as (keyof typeof phrases)[])
    .filter((name) => String(filters[name]) !== String(NO_FILTERS[name]))
    .map((name) => `, ${phrases[name]}`)
    .join('');
}
