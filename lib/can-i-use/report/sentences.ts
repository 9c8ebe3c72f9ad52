import { compact, groupBy, uniq } from 'es-toolkit';
import type { NodePart, Outcome } from '@/lib/lifecycle/fields';
import { minorsBetween } from '@/lib/lifecycle/version';
import { counted, listed } from '@/lib/text/wording';
import type { Report } from '../ask';
import type { NotJudged, TurnOn, Use } from '../model';

type Judged = Pick<Use, 'outcomes' | 'ineffective'>;
type Failure = Exclude<Outcome, 'works'> | 'ineffective';

/** After "is" or "are". */
const PREDICATES: Record<Failure, string> = {
  ineffective: 'stored to no effect',
  dropped: 'silently dropped',
  rejected: 'rejected',
  'unknown-field': 'unknown to the API server',
  'not-served': 'not served',
};

export const OUTCOME_MEANINGS: Record<Outcome, string> = {
  works: 'The API server accepts it and keeps it.',
  dropped: 'The API server accepts the object and silently removes the field.',
  rejected: 'The API server refuses the object.',
  'unknown-field':
    'The release has no such field: strict validation refuses the object, and without it the field is lost.',
  'not-served': 'The API server does not serve this kind in this API version.',
};

const NODE_PART_NAMES: Record<NodePart, string> = {
  kubelet: 'the kubelet',
  runtime: 'the container runtime',
  'kube-proxy': 'kube-proxy',
  driver: 'a driver',
};

const MOST_NAMED = 3;

const someOf = (names: string[]): string =>
  listed(names.length > MOST_NAMED + 1 ? [...names.slice(0, MOST_NAMED), `${names.length - MOST_NAMED} more`] : names);

/** "1.28 and 1.30 to 1.32". */
export function spansText(releases: string[]): string {
  const spans: string[][] = [];
  for (const release of releases) {
    const last = spans.at(-1);
    if (last && minorsBetween(last.at(-1)!, release) === 1) last.push(release);
    else spans.push([release]);
  }
  return listed(spans.flatMap((span) => (span.length > 2 ? `${span[0]} to ${span.at(-1)}` : span)));
}

/** The releases of which the same is said, with what that is. */
const byStatement = (releases: string[], say: (release: string) => string): [statement: string, on: string][] =>
  Object.entries(groupBy(releases, say)).flatMap(([said, group]) => (said ? [[said, spansText(group)]] : []));

function failureOn({ outcomes, ineffective }: Judged, release: string): Failure | null {
  const outcome = outcomes[release]!;
  return outcome !== 'works' ? outcome : ineffective.includes(release) ? 'ineffective' : null;
}

export const fails = (judged: Judged): boolean =>
  Object.keys(judged.outcomes).some((release) => failureOn(judged, release));

function verdictText(report: Report): string {
  const { releases, worksFrom, judgedFrom, clusterVersion } = report;
  const working = releases.filter((release) => !failureOn(report, release));
  const [verb, where] = working.length > 0 ? ['Works', working] : ['Does not work', releases];
  if (clusterVersion) return `${verb} on ${spansText(where)} with this cluster's gates.`;
  if (!worksFrom)
    return `${verb} by default on ${spansText(where)}${working.length > 0 ? ', but not on the newest release' : ''}.`;
  return `Works by default from ${worksFrom}${worksFrom === judgedFrom ? ', the oldest release judged' : ''}.`;
}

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

/** The first line: "Works by default from 1.33. On 1.30 to 1.32, hostUsers is silently dropped." */
export function answerText(report: Report): string {
  const { objects, notJudged, notices } = report;
  const unread = notices.filter((notice) => notice.unread).length;
  return compact([
    ...(objects > 0 ? [verdictText(report), ...failureSentences(report)] : ['Nothing was judged.']),
    notJudged.length > 0 && `${counted(notJudged.length, 'document was', 'documents were')} not judged.`,
    unread > 0 && `${counted(unread, 'file', 'files')} could not be read.`,
  ]).join(' ');
}

const flagsText = ({ gates, apiVersions }: TurnOn): string =>
  compact([
    gates.length > 0 && `--feature-gates=${gates.map((gate) => `${gate}=true`).join(',')}`,
    apiVersions.length > 0 && `--runtime-config=${apiVersions.map((version) => `${version}=true`).join(',')}`,
  ]).join(' ');

function remedyText({ gates, apiVersions }: TurnOn, { readers }: Report): string {
  const lists = gates.map((gate) => readers[gate]!);
  const components = lists.some(({ length }) => length === 0) ? 'every component' : listed(uniq(lists.flat()).sort());
  return compact([
    gates.length > 0 && `${flagsText({ gates, apiVersions: [] })} on ${components}`,
    apiVersions.length > 0 && `${flagsText({ gates: [], apiVersions })} on kube-apiserver`,
  ]).join(', and ');
}

/** What to ask a cluster's owner for, by release. */
export function requestSentences(report: Report): string[] {
  return byStatement(report.releases, (release) => {
    const stuck = report.uses.filter((use) => failureOn(use, release) && !use.turnOn[release]);
    const turnOn = report.turnOn[release];
    return compact([
      turnOn && `${remedyText(turnOn, report)}.`,
      stuck.length > 0 &&
        `${turnOn ? 'No' : 'no'} setting makes ${someOf(uniq(stuck.map(({ label }) => label)))} work.`,
    ]).join(' ');
  }).map(([request, on]) => `On ${on}: ${request}`);
}

/** What each release does with one use. */
export const outcomeSentences = (use: Use, releases: string[]): string[] =>
  byStatement(releases, (release) => {
    const [failure, remedy] = [failureOn(use, release), use.turnOn[release]];
    if (!failure) return 'it works';
    return `it is ${PREDICATES[failure]}${remedy ? ` without ${flagsText(remedy)}` : ''}`;
  }).map(([statement, on]) => `On ${on}, ${statement}.`);

export const remarksOn = (use: Use): string[] =>
  compact([
    use.ineffective.length > 0 &&
      `The API server of ${spansText(use.ineffective)} stores it, but the cluster cannot act on it.`,
    use.worksFrom && fails(use) && `It works by default from ${use.worksFrom}.`,
    use.successor &&
      fails(use) &&
      `The kind is in ${use.successor.apiVersion} from ${use.successor.from}, where its fields may differ.`,
    use.isDefault && fails(use) && 'Its value is the default, so you can delete it.',
    use.alsoNeeds.length > 0 &&
      `It also needs support from ${listed(use.alsoNeeds.map((part) => NODE_PART_NAMES[part]))}.`,
  ]);

export const objectText = ({ kind, name }: Use | NotJudged): string => compact([kind, name]).join(' ');

export const notJudgedText = (one: NotJudged): string => compact([objectText(one), one.reason]).join(': ');

/** What the answer rests on, and its limits. */
export const scopeSentences = ({ objects, releases, clusterVersion, caveats }: Report): string[] =>
  compact([
    objects > 0 &&
      `${counted(objects, 'object')} judged, by what the API server of ${spansText(releases)} does ${clusterVersion ? "with the cluster's gates" : 'by default'}. Nodes, admission policies and other mistakes in a manifest are not judged.`,
    ...caveats,
  ]);
