import { configKindOf, isWrongKind } from './config-files';
import { oncePer } from './once-per';
import { compareVersions, minorOf } from './version';

export const OPTION_COMPONENTS = [
  'kube-apiserver',
  'kube-controller-manager',
  'kube-scheduler',
  'kubelet',
  'kube-proxy',
  'kubeadm',
] as const;
export type OptionComponent = (typeof OPTION_COMPONENTS)[number];

/**
 * | Kind | A name |
 * |---|---|
 * | `flag` | `pod-infra-container-image` |
 * | `flag-value` | `proxy-mode=userspace` |
 * | `admission-plugin`, `scheduler-plugin` | `PodPreset` |
 * | `api-version` | `resource.k8s.io/v1` or `api/all`: a key of `--runtime-config` |
 * | `config-version` | `kubeadm.k8s.io/v1beta3` |
 * | `config-value` | `memorySwap.swapBehavior=UnlimitedSwap`: a path without its list indexes, and the value |
 */
export const OPTION_KINDS = [
  'flag',
  'flag-value',
  'admission-plugin',
  'api-version',
  'scheduler-plugin',
  'config-version',
  'config-value',
] as const;
export type OptionKind = (typeof OPTION_KINDS)[number];

/** Strongest first. `docs` is a reference page, which omits hidden flags; `inferred` is a guess from other releases. */
export const OPTION_BASES = ['binary', 'source', 'notes', 'docs', 'inferred'] as const;
export type OptionBasis = (typeof OPTION_BASES)[number];

/** An arrival or a removal. */
export interface OptionEvent {
  /** The first minor that has the option, or the first that refuses it. */
  release: string;
  basis: OptionBasis;
  /** The kubernetes/kubernetes pull request, whose note is `pr-N`. */
  pr?: number;
}

/** Consecutive minors that accept an option. Without `added` it is older than the records. */
export interface OptionRun {
  added?: OptionEvent;
  removed?: OptionEvent;
}

export interface OptionId {
  component: OptionComponent;
  kind: OptionKind;
  name: string;
}

/** A name other than a gate's that a component can refuse at start. What does not apply is left out. */
export interface Option extends OptionId {
  /** Oldest first, never empty. */
  runs: OptionRun[];
  /** Binaries were not asked about it, so only its runs' own bases count. */
  unprobed?: true;
  deprecatedIn?: string;
  /** `deprecatedIn` is only the first minor in which it was seen deprecated. */
  deprecationUndated?: true;
  /** Deprecated only in favour of the config file, as most of the kubelet's flags have been for years. */
  prefersConfigFile?: true;
  /** From this minor on it was accepted and did nothing, so deleting it there changes nothing. */
  inertFrom?: string;
  /** What takes its place, as a noun phrase: "--bind-address", "the PodSecurity plugin". */
  replacement?: string;
  /** Model-written: what else to know before dropping it. */
  advice?: string;
  /** From that minor on it is refused unless the gate is set against its default: on, or else `off`. */
  needsGate?: { name: string; from: string; off?: true };
  /** Late patches of this minor, and of each up to its arrival, have it too. */
  backportedTo?: string;
}

export interface OptionData {
  /** The minors that the facts cover, oldest first, each with the version whose binaries were probed. */
  releases: { release: string; probed: string | null }[];
  options: Option[];
}

/** An option as a config has it. */
interface OptionUse {
  component: string;
  /** A flag's value is asked about as a `flag` with its `value`. */
  kind: OptionKind;
  /** A flag with or without its dashes; a whole key of `--runtime-config`; the path of a config value. */
  name: string;
  /** A config file's kind, for its version. Left out where it is not known, as in a template. */
  value?: string | null;
}

export type OptionVerdict = 'ok' | 'deprecated' | 'removed' | 'not-yet' | 'unknown';

/** What an option is in one release. */
export interface OptionStanding extends OptionId {
  release: string;
  verdict: OptionVerdict;
  /** Null for a name that no release has. */
  option: Option | null;
  basis: OptionBasis;
  /** The release refuses it, and a binary, the source or a note shows so. A refusal that is only inferred is false. */
  refusalShown: boolean;
  /** The removal or the arrival behind `removed` or `not-yet`. */
  event: OptionEvent | null;
  /** The name is right, and this value is one that no release takes. The verdict is then `unknown`. */
  badValue: string | null;
  /** It is accepted in this release, and does nothing. */
  inert: boolean;
  /** It is accepted in this release only while this gate is set as the option's `needsGate` says. */
  needsGate: string | null;
}

export const isRefusal = (verdict: OptionVerdict): boolean => verdict !== 'ok' && verdict !== 'deprecated';

const keyOf = (component: string, kind: OptionKind, name: string) => `${component} ${kind} ${name}`;

/** The facts hold all of a family's names or none. Of a component that reads several groups, each is a family. */
const familyOf = ({ component, kind, name }: OptionUse) =>
  keyOf(component, kind, kind === 'config-version' && !configKindOf(component) ? name.split('/')[0]! : '');

const indexOf = oncePer(({ options, releases }: OptionData) => ({
  byKey: new Map(options.map((option) => [keyOf(option.component, option.kind, option.name), option])),
  covered: new Set(options.map(familyOf)),
  probed: releases.flatMap(({ release, probed }) => (probed ? release : [])),
}));

export const findOption = (data: OptionData, component: string, kind: OptionKind, name: string): Option | undefined =>
  indexOf(data).byKey.get(keyOf(component, kind, name));

const coversRelease = (data: OptionData, version: string): boolean =>
  data.releases.some(({ release }) => release === minorOf(version));

const reached = (release: string, since: string | undefined) => !!since && compareVersions(since, release) <= 0;

export const isShown = (basis: OptionBasis): boolean => basis !== 'docs' && basis !== 'inferred';

/** A patch no later than the one that was probed has no backport which that one lacks. */
function isProbedPatch({ releases }: OptionData, version: string): boolean {
  const probed = releases.find(({ release }) => release === minorOf(version))?.probed;
  return !!probed && version !== minorOf(version) && reached(probed, version);
}

function standingOf(data: OptionData, option: Option, version: string): OptionStanding {
  const release = minorOf(version);
  const probed = option.unprobed ? [] : indexOf(data).probed;
  const { component, kind, name, runs } = option;
  const plain = { component, kind, name, release, option, badValue: null, inert: false, needsGate: null };
  const run = runs.findLast(({ added }) => !added || reached(release, added.release));

  if (run && !reached(release, run.removed?.release)) {
    const deprecated = reached(release, option.deprecatedIn) && !option.prefersConfigFile;
    return {
      ...plain,
      verdict: deprecated ? 'deprecated' : 'ok',
      basis: probed.includes(release) ? 'binary' : run.added?.release === release ? run.added.basis : 'inferred',
      refusalShown: false,
      event: null,
      inert: reached(release, option.inertFrom),
      needsGate: reached(release, option.needsGate?.from) ? option.needsGate!.name : null,
    };
  }

  const event = run ? run.removed! : runs[0]!.added!;
  // A binary between the event and the release shows the refusal, however unsure the event's own date is.
  const witnessed = probed.some((one) =>
    run ? reached(one, event.release) && reached(release, one) : reached(one, release) && !reached(one, event.release),
  );
  const basis = witnessed ? 'binary' : event.basis;
  const mayBeBackported = !run && reached(release, option.backportedTo) && !isProbedPatch(data, version);
  const refusalShown = isShown(basis) && !mayBeBackported;
  return { ...plain, verdict: run ? 'removed' : 'not-yet', basis, refusalShown, event };
}

/** Other programs read these files and names too, so one that we do not know may be right. */
const OPEN_KINDS: OptionKind[] = ['flag-value', 'config-value', 'scheduler-plugin'];

/** The kubelet has always read `_` in a flag's name as `-`. The others began to in this minor. */
const UNDERSCORES_FROM = '1.23';

/** The name under which the facts have a use. */
function spelling({ component, kind, name, value }: OptionUse, release: string): string {
  if (kind === 'flag') {
    const bare = name.replace(/^--?/, '');
    return component === 'kubelet' || reached(release, UNDERSCORES_FROM) ? bare.replaceAll('_', '-') : bare;
  }
  if (kind === 'config-value') return `${name}=${value}`;
  // A key may go on to name one resource of the version.
  return kind === 'api-version' ? name.split('/', 2).join('/') : name;
}

/** The keys for whole stages take two words only; a version takes Go's booleans, or nothing for true. */
const takesValue = (key: string, value: string) =>
  (/^api\/(all|ga|beta|alpha)$/.test(key) ? /^(true|false)$/ : /^([01tTfF]|true|True|TRUE|false|False|FALSE|)$/).test(
    value,
  );

/**
 * What this option of this component is in this version. Null where we cannot say: a release, component or kind
 * outside the facts, a config value with no row, or a scheduler plugin that may be a custom build's.
 */
export function optionAt(data: OptionData, use: OptionUse, version: string): OptionStanding | null {
  const [release, name, { kind, value }] = [minorOf(version), spelling(use, minorOf(version)), use];
  const { covered, probed } = indexOf(data);
  if (!coversRelease(data, release) || !covered.has(familyOf(use))) return null;
  const isBadKind = kind === 'config-version' && !!value && isWrongKind(use.component, value);
  // Other kinds of the same group, such as the kubelet's CredentialProviderConfig, have versions of their own.
  if (kind === 'config-version' && value && !isBadKind && !/Configuration$|^Policy$/.test(value)) return null;
  const option = findOption(data, use.component, kind, name);

  if (!option) {
    if (OPEN_KINDS.includes(kind)) return null;
    const refusalShown = probed.includes(release);
    return {
      component: use.component as OptionComponent,
      kind,
      name,
      release,
      verdict: 'unknown',
      option: null,
      basis: refusalShown ? 'binary' : 'inferred',
      refusalShown,
      event: null,
      badValue: null,
      inert: false,
      needsGate: null,
    };
  }

  const standing = standingOf(data, option, version);
  if (isRefusal(standing.verdict) || typeof value !== 'string') return standing;
  if (isBadKind || (kind === 'api-version' && !takesValue(name, value))) {
    const basis = probed.includes(release) ? 'binary' : 'source';
    return { ...standing, verdict: 'unknown', basis, refusalShown: true, badValue: value };
  }
  const ofValue = kind === 'flag' && findOption(data, use.component, 'flag-value', `${name}=${value}`);
  const valueStanding = ofValue && standingOf(data, ofValue, version);
  return valueStanding && (valueStanding.verdict !== 'ok' || valueStanding.needsGate) ? valueStanding : standing;
}

export interface OptionChange {
  option: Option;
  change: 'added' | 'deprecated' | 'removed';
  event: OptionEvent;
}

/** Every arrival and removal, oldest first. */
export const changesOf = (option: Option): OptionChange[] =>
  option.runs.flatMap((run) =>
    (['added', 'removed'] as const).flatMap((change) => (run[change] ? { option, change, event: run[change] } : [])),
  );

/** What the page of options lists of it: its changes, and a deprecation that has not ended in removal. */
export function storyOf(option: Option): OptionChange[] {
  const { deprecatedIn: release, deprecationUndated, prefersConfigFile, runs } = option;
  if (!release || prefersConfigFile || runs.at(-1)!.removed) return changesOf(option);
  const event: OptionEvent = { release, basis: deprecationUndated ? 'inferred' : 'notes' };
  return [...changesOf(option), { option, change: 'deprecated', event }];
}

export const isListed = (option: Option): boolean => storyOf(option).length > 0;

/** The options that `to` refuses and that a release on the way from `from` accepts, each with the change between. */
export function optionsRefusedOnTheWay(data: OptionData, from: string, to: string): OptionChange[] {
  const [start, end] = [minorOf(from), minorOf(to)];
  return data.options.flatMap((option) => {
    const between = changesOf(option).filter(
      ({ event }) => reached(start, event.release) !== reached(end, event.release),
    );
    const [nearest, refusal] = reached(end, start) ? [between.at(-1), 'removed'] : [between[0], 'added'];
    return nearest?.change === refusal ? nearest : [];
  });
}

/** Its anchor on the page of options: `kubelet-flag-pod-infra-container-image`. */
export const optionAnchor = ({ component, kind, name }: OptionId): string =>
  `${component}-${kind}-${name.replace(/[^\w.-]+/g, '-')}`;
