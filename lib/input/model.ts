export interface Input {
  file: string;
  text: string;
  /** If it cannot be read, its reading is `unread`, and the other inputs are still judged. */
  optional?: boolean;
  /** It tells of a running cluster, so nothing in it is edited. */
  running?: boolean;
  /** Why nothing in it is edited. */
  readOnly?: string;
}

/** Offsets in an input's text, the end excluded. */
export interface Range {
  start: number;
  end: number;
}

export interface Edit extends Range {
  text: string;
}

export const COMPONENTS = [
  'kube-apiserver',
  'kube-controller-manager',
  'kube-scheduler',
  'kubelet',
  'kube-proxy',
] as const;
export type Component = (typeof COMPONENTS)[number] | 'kubeadm';

/**
 * | Kind               | `name`                                     | `value`                                |
 * | ------------------ | ------------------------------------------ | -------------------------------------- |
 * | `gate`             | As written, with any `kube:` prefix        | As written; null without `=`           |
 * | `flag`             | Without its dashes, and with `-` for `_`   | As written, or null. It may be secret. |
 * | `admission-plugin` | `PodSecurityPolicy`                        | `enabled` or `disabled`                |
 * | `runtime-config`   | `api/all`, `batch/v2alpha1`                | As written; null without `=`           |
 * | `scheduler-plugin` | `EBSLimits`                                | `enabled`, `disabled` or `configured`  |
 * | `config-version`   | `kubelet.config.k8s.io/v1beta1`            | The kind                               |
 * | `config-value`     | `memorySwap.swapBehavior`, with no indexes | The scalar                             |
 */
export type SettingKind =
  'gate' | 'flag' | 'admission-plugin' | 'runtime-config' | 'scheduler-plugin' | 'config-version' | 'config-value';

export interface Fault {
  statement: string;
  fix: string;
}

/** One item of a sequence that a parser has shown: a gate between commas, a word, a list's item, a map's entry. */
export interface Slot {
  sequence: Sequence;
  index: number;
}

export interface Sequence {
  /** What parts the items: commas, the spaces between words, or the lines of a YAML block. */
  separator: 'comma' | 'space' | 'line';
  items: Range[];
  /** When its last item goes: what goes with it, what is written instead, or why one must stay. */
  emptied: Slot[] | Edit | string;
  /** Why none of its items may go. */
  fixed?: string;
}

export interface Setting {
  kind: SettingKind;
  /** Null where the input does not say, or means all of them. */
  component: Component | null;
  name: string;
  value: string | null;
  range: Range;
  line: number;
  /** The slots that `removeSettings` empties to delete it, or the reason why it cannot be edited. */
  removal: Slot[] | string;
  /** Equal for the entries of one flag or one map, and rising in the order in which the process takes them. */
  list: number;
  /** A flag's name as it is typed, where that has `_` for `-`. */
  underscored?: string;
  /** Only a search of the text found it. */
  mention?: boolean;
  /** For a key of a map: whether its value is a YAML or JSON boolean, or a scalar of another type. */
  type?: 'boolean' | 'other';
  /** A message names it, but not the value that it was given. */
  nameOnly?: boolean;
  /** A pager cut the message at the end of the name, or inside it. */
  cutOff?: boolean;
  /** Why its flag or map is refused, before any name in it is looked at. */
  listFault?: Fault;
  /** Why it is refused as it is typed, whatever its value. */
  fault?: Fault;
  /** Why the component does not read it, as under a key in the wrong case. */
  ignored?: Fault;
  /** Why it may not reach the component. A refusal is then a warning. */
  doubt?: string;
}

/**
 * - `command`: a command line, or arguments that become one;
 * - `config`: a config file;
 * - `installer`: a variable or a list of an installer's, which may end up as either;
 * - `running`: a report of a process, such as a log, `ps` or `/metrics`.
 */
export type Source = 'command' | 'config' | 'installer' | 'running';

/** What one run of a Kubernetes program is given, by its command line or by one file. */
export interface Process {
  file: string;
  component: Component | null;
  source: Source;
  /** In order. A flag that holds a list, such as `feature-gates`, is followed by its entries. */
  settings: Setting[];
  /** Every `runtime-config` entry of the API server that these gates reach, if the input shows them all. */
  apis?: Setting[];
  /** kubeadm's own gates may stand among the components'. */
  mixed?: boolean;
  /** Its maps decode into booleans, so that a quoted "true" fails. */
  typed?: boolean;
  /** The settings may come from different branches, so none overrides another. */
  branches?: boolean;
}

/** A gate that is named, and reaches no Kubernetes component. */
export interface Skipped {
  gate: string;
  file: string;
  line: number;
  reason: string;
}

/** A part of an input that may hold settings, and that no parser understood. */
export interface Gap {
  cause: 'unread' | 'template' | 'syntax' | 'language' | 'ambiguous';
  line: number | null;
  message: string;
}

/** An input with a gap is not understood, though what was found in it is still judged. */
export type Outcome = 'judged' | 'not-ours' | 'not-understood';

export interface Reading {
  file: string;
  outcome: Outcome;
  processes: Process[];
  skipped: Skipped[];
  gaps: Gap[];
  /** Remarks on what was understood, such as a repeated key. */
  notices: { line: number; message: string }[];
  /** The oldest release that the input says it is for, as in `kubernetesVersion`. */
  release?: string;
  /** For `removeSettings` and the reading of other inputs. No rule needs them. */
  ties?: Ties;
}

/** What an edit in one place could disturb in another. */
export interface Ties {
  /** Lists of arguments, by their keys, which a patch may address by index. */
  lists: { key: string; sequence: Sequence }[];
  /** The flags in a variable, which another file may add to. */
  variables: { name: string; sequence: Sequence }[];
  /** Values that replace, or are merged with, those at the same path in another file. */
  layers: { path: string; sequence: Sequence }[];
  /** Gates that a script tests for, or looks for. */
  sought: string[];
  /** YAML's block scalars, which would take in a comment that came to stand under them. */
  blocks: { range: Range; text: string }[];
}
