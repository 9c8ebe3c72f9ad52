import type {
  Option,
  OptionChange,
  OptionData,
  OptionBasis,
  OptionEvent,
  OptionId,
  OptionKind,
  OptionStanding,
} from '@/lib/lifecycle/options';
import { counted, listed, quoted } from './wording';

export const OPTION_KIND_NAMES: Record<OptionKind, string> = {
  flag: 'flag',
  'flag-value': 'flag value',
  'admission-plugin': 'admission plugin',
  'api-version': 'API version in --runtime-config',
  'scheduler-plugin': 'scheduler plugin',
  'config-version': 'config file version',
  'config-value': 'config value',
};

export const OPTION_BASIS_NAMES: Record<OptionBasis, string> = {
  binary: 'Verified on the binary',
  source: 'Verified in the source',
  notes: 'From the release notes',
  docs: 'From the reference page, not verified',
  inferred: 'Inferred, not verified',
};

/** As a config spells it: `--cloud-provider`, `PodPreset`, `memorySwap.swapBehavior: UnlimitedSwap`. */
export function optionLabel({ kind, name }: Pick<OptionId, 'kind' | 'name'>): string {
  if (kind === 'flag' || kind === 'flag-value') return `--${name}`;
  return kind === 'config-value' ? name.replace('=', ': ') : name;
}

function subject(id: OptionId): string {
  const label = optionLabel(id);
  if (id.kind === 'api-version') return `${label} in --runtime-config`;
  if (id.kind === 'config-version') return `a config file of ${label}`;
  return id.kind.endsWith('-plugin') ? `the ${OPTION_KIND_NAMES[id.kind]} ${label}` : label;
}

/** An inferred date is only the first release that is known to differ. */
const when = ({ release, basis }: OptionEvent) => `${basis === 'inferred' ? 'by' : 'in'} ${release}`;

const backport = ({ backportedTo }: Option) => (backportedTo ? `, and in late patches from ${backportedTo} on` : '');
const gateState = ({ needsGate }: Option) => `${needsGate!.name} is ${needsGate!.off ? 'off' : 'on'}`;

/** What the release does with it: "kubelet 1.35 refuses --pod-infra-container-image, which was removed in 1.35." */
export function describeOption(standing: OptionStanding): string {
  const { component, release, verdict, option, event, badValue } = standing;
  const [program, what] = [`${component} ${release}`, subject(standing)];
  const refuses = `${program} ${standing.refusalShown ? 'refuses' : 'probably refuses'}`;
  if (badValue !== null && standing.kind === 'config-version')
    return `${refuses} the kind ${quoted(badValue)} in ${what}.`;
  if (badValue !== null) return `${refuses} the value ${quoted(badValue)} for ${what}: write true or false.`;
  if (verdict === 'unknown') return `${refuses} ${what}, which no release that we know of has.`;
  if (verdict === 'removed') return `${refuses} ${what}, which was removed ${when(event!)}.`;
  if (verdict === 'not-yet') return `${refuses} ${what}, which arrives ${when(event!)}${backport(option!)}.`;
  if (standing.needsGate) return `${program} refuses ${what} unless the gate ${gateState(option!)}.`;
  if (verdict === 'ok') return `${program} accepts ${what}.`;
  const removed = option!.runs.at(-1)!.removed;
  const state = standing.inert ? 'is deprecated and does nothing' : 'is deprecated';
  return `${program} accepts ${what}, which ${state}.${removed ? ` It is removed ${when(removed)}.` : ''}`;
}

/** "Added in 1.19, deprecated in 1.27, removed in 1.35." */
export function describeOptionLife(option: Option, firstRelease: string): string {
  const { runs, deprecatedIn, deprecationUndated, needsGate } = option;
  const steps = runs.flatMap(({ added, removed }, index) => [
    added
      ? `${index > 0 ? 'back' : 'added'} ${when(added)}${backport(option)}`
      : `there since ${firstRelease} or earlier`,
    index === runs.length - 1 &&
      deprecatedIn &&
      `deprecated ${deprecatedIn === firstRelease ? 'by then' : `${deprecationUndated ? 'by' : 'in'} ${deprecatedIn}`}`,
    needsGate && `from ${needsGate.from} taken only while the gate ${gateState(option)}`,
    removed && `removed ${when(removed)}`,
  ]);
  const text = steps.filter(Boolean).join(', ');
  return `${text[0]!.toUpperCase()}${text.slice(1)}.`;
}

/** What to do about an option that is going or gone, whichever release its reader runs. Null where nothing is to do. */
export function optionAdvice(option: Option): string | null {
  const { inertFrom, replacement, advice, deprecatedIn, prefersConfigFile } = option;
  const removed = option.runs.at(-1)!.removed;
  const first = () => {
    if (inertFrom) return `Delete it once you run ${inertFrom} or later, where it does nothing.`;
    if (replacement) return `Use ${replacement} instead.`;
    if (advice) return null;
    if (prefersConfigFile) return 'Set it in the file that --config names.';
    if (removed) return `Take it out before ${removed.release}, after checking that nothing relies on it.`;
    return deprecatedIn ? 'Plan to do without it.' : null;
  };
  const successor = inertFrom && replacement && `Its job has passed to ${replacement}.`;
  return [first(), successor, advice].filter(Boolean).join(' ') || null;
}

/** "In 1.35, 2 options were removed and 9 added." */
export function describeOptionChanges(
  changes: Pick<OptionChange, 'change'>[],
  { component, release }: { component: string | null; release: string | null },
  minors: string[],
): string {
  if (changes.length === 0) return 'No option that came, went or is deprecated matches these filters.';
  const count = (kind: OptionChange['change']) => changes.filter(({ change }) => change === kind).length;
  const verbs = (['removed', 'deprecated', 'added'] as const).filter(count);
  const clauses = verbs.map((verb, index) =>
    index === 0 ? `${counted(count(verb), 'option was', 'options were')} ${verb}` : `${count(verb)} ${verb}`,
  );
  const time = release ? `In ${release}` : `From ${minors[0]} to ${minors.at(-1)}`;
  return `${component ? `${time}, in ${component}` : time}, ${listed(clauses)}.`;
}

export function describeOptionSources(releases: OptionData['releases']): string {
  const others = releases.flatMap(({ release, probed }) => (probed ? [] : release));
  const rest = ` For ${listed(others)} the facts are from the source, the release notes and the reference pages.`;
  return `The binaries of ${counted(releases.length - others.length, 'release')} were probed.${others.length > 0 ? rest : ''}`;
}
