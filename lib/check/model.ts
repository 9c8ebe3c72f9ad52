import type { Basis } from '@/lib/lifecycle/model';
import type { ActionNote } from './rules';

export interface Input {
  file: string;
  text: string;
  /** If it cannot be read, it gets an `unread` notice, and the other inputs are still judged. */
  optional?: boolean;
}

/** One `Name=value` of a flag, or one key of a map. */
export interface Entry {
  /** As written, with any component prefix. */
  name: string;
  /** Null where there is no `=`. */
  value: string | null;
  line: number;
  /** Where its name begins in the file's cleaned text. */
  offset?: number;
  /** For a key of a map: whether its value is a YAML or JSON boolean, or a scalar of another type. */
  type?: 'boolean' | 'other';
  /** A message names the gate, but not the value that it was given. */
  nameOnly?: boolean;
  /** A pager cut the message at the end of the name, or inside it. */
  cutOff?: boolean;
  /** Why it is refused as it is typed, whatever its value. */
  fault?: { statement: string; fix: string };
  /** Why it may not reach the component. A refusal is then a warning. */
  doubt?: string;
  /** It stands in a variable's value or default, and not where it is used. */
  inVariable?: boolean;
}

/** One flag, or one map. */
export interface Assignment {
  entries: Entry[];
  /** Why the flag itself is refused, whatever it holds. */
  fault?: string;
  /** A map or a list that was picked out of text in no known syntax. */
  loose?: boolean;
}

/**
 * - `command`: a command line, or arguments that become one;
 * - `config`: a map in a config file;
 * - `installer`: a variable or a list of an installer's, which may end up as either;
 * - `running`: a report of a process, such as a log, `ps` or `/metrics`.
 */
export type Source = 'command' | 'config' | 'installer' | 'running';

export const COMPONENTS = [
  'kube-apiserver',
  'kube-controller-manager',
  'kube-scheduler',
  'kubelet',
  'kube-proxy',
] as const;
export type Component = (typeof COMPONENTS)[number] | 'kubeadm';

export interface Receiver {
  /** Null where the input does not say, or means all of them. */
  component: Component | null;
  /** kubeadm's own gates may stand among the components'. */
  mixed?: boolean;
  /** Its maps decode into booleans, so that a quoted "true" fails. */
  typed?: boolean;
  /** Only a guess: it holds if most of the names are Kubernetes'. */
  guessed?: boolean;
  /** Why even then it may be another program. Its entries carry this too. */
  doubt?: string;
}

/** What one process is given, in order. */
export interface Invocation {
  /** Or the reason why its settings are not judged. */
  receiver: Receiver | string;
  assignments: Assignment[];
  emulatedVersions: Entry[];
  source?: Source;
  /** Its `config`, `config-dir`, `runtime-config` and `min-compatibility-version`: each value as written, in order. */
  flags?: Record<string, string[]>;
  /** The line of the last of each of `flags`. */
  flagLines?: Record<string, number>;
  /** The settings may come from different branches of a template, so none overrides another. */
  branches?: boolean;
}

/** How one of a kubelet's sources of gates stands to its others. */
export interface Merge {
  /** Equal for the sources of one kubelet. */
  kubelet: number;
  /** The values that the others add. */
  others: ReadonlyMap<string, boolean>;
  /** The names of this source that a stronger one, or a drop-in's `null`, takes out of its hands. */
  replaced: ReadonlyMap<string, { by: string; deleted: boolean }>;
  /** The names that the sources disagree on. */
  contested: ReadonlySet<string>;
  /** It must also be valid without the others. */
  checkedAlone: boolean;
  /** There may be sources that `others` lacks. */
  incomplete: boolean;
}

/** An invocation that a Kubernetes program receives. */
export interface Process extends Invocation {
  file: string;
  receiver: Receiver;
  merge?: Merge;
}

export const VERDICTS = {
  removed: { severity: 'error', meaning: 'The component no longer accepts this gate.' },
  'not-yet': { severity: 'error', meaning: 'The component does not accept this gate yet.' },
  unknown: { severity: 'error', meaning: 'The component has never had a gate of this name.' },
  invalid: { severity: 'error', meaning: 'The component refuses the value or the syntax.' },
  locked: { severity: 'error', meaning: 'The gate is locked to the other value.' },
  dependency: { severity: 'error', meaning: 'A gate that is on requires one that is off.' },
  deprecated: { severity: 'warning', meaning: 'The gate is deprecated, and going away.' },
  ga: { severity: 'warning', meaning: 'The feature is GA, so its gate is going away.' },
  ignored: { severity: 'warning', meaning: 'The component does not read this setting.' },
  unsupported: { severity: 'warning', meaning: 'An alpha gate is turned on under emulation.' },
  ok: { severity: 'info', meaning: 'The setting is accepted.' },
} as const;
export type Verdict = keyof typeof VERDICTS;

export const SEVERITIES = ['error', 'warning', 'info'] as const;
export type Severity = (typeof SEVERITIES)[number];

export interface Judgement {
  verdict: Verdict;
  severity: Severity;
  /** What is the case, with any doubt about it. */
  statement: string;
  fix: string | null;
  /** The release in which it starts to matter. */
  since: string | null;
  /** The path of the gate's history. */
  link: string | null;
  basis: Basis;
}

/** The way runs from the running release, or else from the gate's first, to the target. */
export interface Timing {
  /** The first release on the way that refuses the setting. */
  goneBy: string | null;
  /**
   * The first release on the way from which, up to the target, deleting the setting changes nothing. Null for an
   * opt-out, refused or not, and for a name or a value that is to be corrected.
   */
  safeFrom: string | null;
}

export interface Finding extends Judgement, Timing {
  gate: string;
  value: string;
  component: Component | null;
  file: string;
  line: number;
  /** Findings of equal number reach the same process. */
  process: number;
  /** The release that the process emulates. */
  emulated: string | null;
  /** It was read from a report of a running component, not from a config. */
  running: boolean;
}

export interface Skipped {
  gate: string;
  file: string;
  line: number;
  reason: string;
}

export interface DefaultChange {
  gate: string;
  release: string;
  default: boolean;
}

/** One thing to do about a finding. */
export interface Task extends Pick<Finding, 'gate' | 'value' | 'component' | 'file' | 'line'> {
  action: 'delete' | 'rename' | 'set' | 'decide' | 'correct';
  /** The edit must reach each component together with its new binary. Any other is safe on the release that runs. */
  withMove: boolean;
  /** The gates to set, or with null to delete. Empty where only the message can say what to write. */
  edits: Record<string, boolean | null>;
  message: string;
}

/** A move to the next minor. */
export interface Hop {
  from: string;
  to: string;
  /** The oldest kubelet that the new control plane supports. Null unless the minor goes up. */
  oldestKubelet: string | null;
  before: Task[];
  /** What becomes safe once everything runs `to`. */
  after: Task[];
  defaultChanges: DefaultChange[];
  notes: ActionNote[];
}

export interface Notice {
  /** Null for a notice about the whole check. */
  file: string | null;
  line: number | null;
  message: string;
  /** The file may hold settings, and was not read. The check is then no pass. */
  unread?: true;
}

export interface Report {
  to: string;
  from: string | null;
  /** The observed patches that stand for the two. */
  judgedBy: { from: string | null; to: string | null };
  /** The release that metrics in the input come from. */
  running: string | null;
  /** In the order of the input. */
  findings: Finding[];
  skipped: Skipped[];
  defaultChanges: DefaultChange[];
  /** Empty without `from`. */
  plan: Hop[];
  notices: Notice[];
  /** What was judged, as it was written. No format prints it. */
  processes: Process[];
}

export interface Extraction {
  invocations: Invocation[];
  notices: Omit<Notice, 'file'>[];
  /** The one release that the input says is running. */
  release?: string;
}
