import { compact, groupBy, lowerFirst, uniq } from 'es-toolkit';
import type { Outcome } from '@/lib/lifecycle/fields';
import { locationOf } from '@/lib/text/places';
import { citedText } from '@/lib/text/platform';
import { counted, listed } from '@/lib/text/wording';
import type { NotJudged, Report, Use } from '../model';
import { fails, failureOn, isUnderstood, type Failure } from '../outcome';
import type { Shared } from './causes';
import { waitOn } from './requests';
import { flagsText, MOST_NAMED, namesPlatform, someOf, spansText } from './words';

/** After "is" or "are". */
const PREDICATES: Record<Failure, string> = {
  ineffective: 'stored to no effect',
  dropped: 'silently dropped',
  'node-refused': 'refused by the node',
  rejected: 'rejected',
  'unknown-field': 'unknown to the API server',
  'not-served': 'not served',
};

export const OUTCOME_MEANINGS: Record<Outcome, string> = {
  works: 'The API server accepts it and keeps it.',
  dropped: 'The API server accepts the object and silently removes the field.',
  'node-refused': 'The API server accepts it, but the kubelet cannot start the Pod.',
  rejected: 'The API server refuses the object.',
  'unknown-field':
    'The release has no such field: strict validation refuses the object, and without it the field is lost.',
  'not-served': 'The API server does not serve this kind in this API version.',
};

/** The releases of which the same is said, with what that is. */
const byStatement = (releases: string[], say: (release: string) => string): [statement: string, on: string][] =>
  Object.entries(groupBy(releases, say)).flatMap(([said, group]) => (said ? [[said, spansText(group)]] : []));

function verdictText(report: Report): string {
  const { releases, worksFrom, judgedFrom, clusterVersion } = report;
  const working = releases.filter((release) => !failureOn(report, release));
  const [verb, where] = working.length > 0 ? ['Works', working] : ['Does not work', releases];
  if (clusterVersion) return `${verb} on ${spansText(where)} with this cluster's gates.`;
  if (releases.some(namesPlatform)) return `${verb} on ${spansText(where)}.`;
  if (!worksFrom)
    return `${verb} by default on ${spansText(where)}${working.length > 0 ? ', but not on the newest release' : ''}.`;
  return `Works by default from ${worksFrom}${worksFrom === judgedFrom ? ', the oldest release judged' : ''}.`;
}

const openingText = (report: Report): string =>
  isUnderstood(report) || fails(report)
    ? verdictText(report)
    : `Not all of the input was understood. The rest ${lowerFirst(verdictText(report))}`;

function failureSentences(report: Report): string[] {
  const { uses, releases } = report;
  const failures = Object.entries(groupBy(uses.filter(fails), ({ label }) => label)).flatMap(([label, same]) => {
    const kinds = uniq(same.flatMap((use) => releases.flatMap((release) => failureOn(use, release) ?? [])));
    const where = (failure: Failure) =>
      releases.filter((release) => same.some((use) => failureOn(use, release) === failure));
    return kinds.map((outcome) => ({ label, outcome, on: spansText(where(outcome)) }));
  });
  const sentences = Object.values(groupBy(failures, ({ on, outcome }) => `${on} ${outcome}`)).map((group) => {
    const { on, outcome } = group[0]!;
    return `On ${on}, ${someOf(group.map(({ label }) => label))} ${group.length > 1 ? 'are' : 'is'} ${PREDICATES[outcome]}.`;
  });
  if (sentences.length <= MOST_NAMED) return sentences;
  const labels = uniq(failures.map(({ label }) => label));
  const failing = spansText(releases.filter((release) => failureOn(report, release)));
  return [`On ${failing}, ${labels.length > 1 ? `at least one of ${someOf(labels)}` : labels[0]} fails.`];
}

/** Where one platform's releases fail: the release of Kubernetes that mends them all. */
function waitSentence({ uses, releases, targets, ...report }: Report): string | null {
  const [first, ...rest] = releases.filter((release) => failureOn(report, release));
  const isLast = first && releases.at(-1) === (rest.at(-1) ?? first);
  const minors = uniq(compact([first, ...rest]).map((release) => waitOn(uses, release)));
  const platforms = uniq(Object.values(targets).map(({ platform }) => platform));
  return isLast && platforms.length === 1 && minors.length === 1 && minors[0]
    ? `It works there from Kubernetes ${minors[0]}.`
    : null;
}

const MOST_NODE_NEEDS = 2;

/** Only for what an API server takes, since until then the node has no say. */
function nodeSentences({ uses, releases }: Report): string[] {
  const needing = uses.filter(
    (use) => use.nodeNeeds.length > 0 && releases.some((release) => !failureOn(use, release)),
  );
  const sentences = uniq(needing.map(({ label, nodeNeeds }) => `${label} also needs ${listed(nodeNeeds)}.`));
  if (sentences.length <= MOST_NODE_NEEDS)
    return sentences.map((sentence, index) => (index ? `And ${sentence}` : `On each node, ${sentence}`));
  return [`Each node must also support ${someOf(uniq(needing.map(({ label }) => label)))}.`];
}

/** The first line: "Works by default from 1.33. On 1.30 to 1.32, hostUsers is silently dropped." */
export function answerText(report: Report): string {
  const { objects, notJudged, notices } = report;
  const unread = notices.filter((notice) => notice.unread).length;
  return compact([
    ...(objects > 0
      ? [openingText(report), ...failureSentences(report), waitSentence(report), ...nodeSentences(report)]
      : ['Nothing was judged.']),
    notJudged.length > 0 && `${counted(notJudged.length, 'document was', 'documents were')} not judged.`,
    report.warnings.length > 0 && "The chart's kubeVersion promises more than that.",
    unread > 0 && `${counted(unread, 'file', 'files')} could not be read.`,
  ]).join(' ');
}

export const requestsTitle = ({ releases }: Pick<Report, 'releases'>): string =>
  releases.some(namesPlatform) ? 'What you can do' : "What to ask a cluster's owner for";

export const requestSentences = ({ requests }: Report): string[] =>
  requests.map((request) => request.map(citedText).join(' '));

/** What each release does with one use. */
export const outcomeSentences = (use: Use, releases: string[]): string[] =>
  byStatement(releases, (release) => {
    const [failure, remedy] = [failureOn(use, release), !namesPlatform(release) && use.turnOn[release]];
    if (!failure) return 'it works';
    return `it is ${PREDICATES[failure]}${remedy ? ` without ${flagsText(remedy)}` : ''}`;
  }).map(([statement, on]) => `On ${on}, ${statement}.`);

export const remarksOn = (use: Use): string[] =>
  compact([
    use.ineffective.length > 0 &&
      `The API server of ${spansText(use.ineffective)} stores it, but the cluster cannot act on it.`,
    use.worksFrom &&
      fails(use) &&
      `${Object.keys(use.outcomes).some(namesPlatform) ? 'Upstream, it' : 'It'} works by default from ${use.worksFrom}.`,
    fails(use) && use.instead,
    use.successor &&
      fails(use) &&
      `The kind is in ${use.successor.apiVersion} from ${use.successor.from}, where its fields may differ.`,
    use.nodeNeeds.length > 0 &&
      (use.worksFrom !== null || Object.keys(use.turnOn).length > 0 || !fails(use)) &&
      `It also needs ${listed(use.nodeNeeds)}.`,
    use.isDefault && (fails(use) || use.nodeNeeds.length > 0) && 'Its value is the default, so you can delete it.',
  ]);

export const objectText = ({ kind, name }: Use | NotJudged): string => compact([kind, name]).join(' ');

export const notJudgedText = (one: NotJudged): string => compact([objectText(one), one.reason]).join(': ');

/** "Also in 39 more places: b.yaml:7, c.yaml:7, d.yaml:7 and 36 more." Empty for a cause with one place. */
export const othersText = ([, ...others]: Shared<Use | NotJudged>): string =>
  others.length > 0 ? `Also in ${counted(others.length, 'more place')}: ${someOf(others.map(locationOf))}.` : '';

export const reasonText = (same: Shared<NotJudged>): string =>
  compact([`${locationOf(same[0])}: ${notJudgedText(same[0])}`, othersText(same)]).join(' ');

/** What the answer rests on, and its limits. */
export const scopeSentences = ({ objects, releases, clusterVersion, caveats }: Report): string[] =>
  compact([
    objects > 0 &&
      `${counted(objects, 'object')} judged, by what the API server of ${spansText(releases)} does ${clusterVersion ? "with the cluster's gates" : 'by default'}. A cluster's own admission policies, the cost of CEL rules and other mistakes in a manifest are not judged.`,
    ...caveats,
  ]);
