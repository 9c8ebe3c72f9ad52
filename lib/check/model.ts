import type { Component, Outcome, Reading, Setting, Skipped } from '@/lib/input/model';
import type { OptionKind } from '@/lib/lifecycle/options';
import type { Platform } from '@/lib/lifecycle/platform';
import type { ActionNote } from '@/lib/rules/facts';
import type { Judgement, Receiver } from '@/lib/rules/model';
import type { Notice } from '@/lib/text/places';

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

/** One edit of a config, at a stop of its way. */
export interface Change extends Pick<Task, 'action' | 'edits' | 'message'> {
  stop: number;
  /** `on-arrival` is with the move to the stop, `after` once it runs everywhere. At the first stop both mean now. */
  when: 'on-arrival' | 'after';
  /** A later release refuses the setting, so the edit must be made before this stop. */
  deadline?: number;
  /** Why the running release still needs the setting. */
  keep?: string;
  /** Nothing on the way asks for it. */
  optional?: boolean;
  /** The API versions that it stops serving. */
  unserves?: string[];
}

/** A judgement in the light of the whole way. `changes` are for the plan. */
export type Advised = Judgement & Timing & { changes: Change[] };

/** What `--fix` deletes for a finding, or why it must not. */
export type FindingEdit = { remove: Setting[] } | { unsafe: string };

export interface Finding extends Advised {
  kind: 'gate' | OptionKind | 'workload';
  /** What it is about, as a config spells it: `NodeSwap=true`, `--cloud-provider`. */
  label: string;
  component: Component | null;
  file: string;
  line: number;
  /** It was read from a report of a running component, not from a config. */
  running: boolean;
}

export interface SettingFinding extends Finding {
  setting: Setting;
  /** The position of its process in the report's `receivers`. */
  process: number;
  edit: FindingEdit;
}

export interface GateFinding extends SettingFinding {
  gate: string;
  value: string;
  /** The release that the process emulates. */
  emulated: string | null;
}

export interface OptionFinding extends SettingFinding {
  kind: OptionKind;
  name: string;
}

export interface WorkloadFinding extends Finding {
  object: { apiVersion: string; kind: string; name: string | null };
  /** Of the field; `apiVersion` for the kind or the version itself. */
  path: string;
  gates: string[];
}

export interface DefaultChange {
  gate: string;
  release: string;
  default: boolean;
  /** The gate is new, and on from the start. */
  added?: true;
}

/** One thing to do about a finding. */
export interface Task extends Pick<Finding, 'label' | 'component' | 'file' | 'line'> {
  kind: Finding['kind'] | 'node';
  action: 'delete' | 'rename' | 'set' | 'decide' | 'correct' | 'note';
  /** For an option or a workload, its label. */
  gate: string;
  value: string;
  /** The edit must reach each component together with its new binary. Any other is safe on the release that runs. */
  withMove: boolean;
  /** The gates to set, or with null to delete. Empty where only the message can say what to write. */
  edits: Record<string, boolean | null>;
  message: string;
}

/**
 * - `input`: a gate or an option that the input sets, so that it is a task;
 * - `everyone`: any operator;
 * - `defaults`: a gate that is on without a setting;
 * - `others`: developers, authors of plugins, or settings that the input lacks.
 */
export type Concern = 'input' | 'everyone' | 'defaults' | 'others';

export type HopNote = ActionNote & { concerns: Concern };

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
  notes: HopNote[];
}

export interface Report {
  to: string;
  from: string | null;
  platform: Platform | null;
  /** The target in a sentence: "1.34", "OpenShift 4.19". */
  target: string;
  /** The observed patches that stand for the two. */
  judgedBy: { from: string | null; to: string | null };
  /** The release that metrics in the input come from. */
  running: string | null;
  files: { file: string; outcome: Outcome }[];
  /** How many were judged, those without a finding included. */
  checked: { gates: number; options: number; objects: number };
  /** These three are in the order of the input. */
  findings: GateFinding[];
  options: OptionFinding[];
  workloads: WorkloadFinding[];
  /** Null without metrics. Else the gates that they show at their default, and that the target refuses if so set. */
  unseen: string[] | null;
  /** Set where the inputs were read from a cluster, with how many of its parts could not be. */
  live?: { notChecked: number };
  skipped: Skipped[];
  defaultChanges: DefaultChange[];
  /** Empty without `from`. */
  plan: Hop[];
  notices: Notice[];
  /** What was read from each input, and what was judged. No format prints them. */
  readings: Reading[];
  receivers: Receiver[];
}

export const allFindings = ({
  findings,
  options,
  workloads,
}: Pick<Report, 'findings' | 'options' | 'workloads'>): Finding[] => [...findings, ...options, ...workloads];
