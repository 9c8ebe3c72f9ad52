import type { Component, Process, Setting } from '@/lib/input/model';
import type { Basis, Scope } from '@/lib/lifecycle/model';
import type { Platform } from '@/lib/lifecycle/platform';
import type { Target } from '@/lib/lifecycle/releases';
import type { Code, Severity, Verdict } from './codes';
import type { RuleIndex } from './rule-index';

/** The program that a setting is judged for. */
export interface Program {
  index: RuleIndex;
  target: Target;
  platform: Platform | null;
  component: Component | null;
  scope: Scope;
  /** The older release that it emulates. */
  emulated: Target | null;
}

/** The gates that a process is given, by the names that configs use. */
export type Values = ReadonlyMap<string, boolean>;

/** How one of a kubelet's sources of gates stands to its others. */
export interface Merge {
  /** Equal for the sources of one kubelet. */
  kubelet: number;
  /** The values that the others add. */
  others: Values;
  /** The names of this source that a stronger one, or a drop-in's `null`, takes out of its hands. */
  replaced: ReadonlyMap<string, { by: string; deleted: boolean }>;
  /** The names that the sources disagree on. */
  contested: ReadonlySet<string>;
  /** It must also be valid without the others. */
  checkedAlone: boolean;
  /** There may be sources that `others` lacks. */
  incomplete: boolean;
}

/** A process, with its settings sorted for the rules. */
export interface Receiver extends Process {
  gates: Setting[];
  /** Its `--emulated-version` and `--min-compatibility-version`. */
  versionFlags: Setting[];
  /** Its other flags, plugins, API versions and config values. */
  options: Setting[];
  /** With a config file, kube-proxy parses its flags and then drops them. */
  dropsGates: boolean;
  merge?: Merge;
}

export interface Judgement {
  code: Code;
  verdict: Verdict;
  severity: Severity;
  /** What is the case, with any doubt about it. */
  statement: string;
  fix: string | null;
  /** The release in which it starts to matter. */
  since: string | null;
  /** The path of its history on the site. */
  link: string | null;
  /** Its pull request or page upstream, for a reader who cannot reach the site. */
  upstream: string | null;
  basis: Basis | 'inferred';
}

/** What a rule sees besides the setting. */
export interface Scene<Subject> {
  receiver: Receiver;
  /** The process's settings that no earlier rule has answered for. */
  open: Subject[];
}

/** Gives a judgement, the reason to skip the setting, or null to leave it to the next rule. */
export type Rule<Subject> = (subject: Subject, scene: Scene<Subject>) => Judgement | string | null;
