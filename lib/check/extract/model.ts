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

export interface Extraction {
  invocations: Invocation[];
  notices: { line: number | null; message: string }[];
}
