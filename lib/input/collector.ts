import { oddCharacterIn } from './clean';
import { lastAtOrBefore, linesOf, type Excerpt } from './excerpt';
import { InputError, LIMITS } from './limits';
import type { Gap, Input, Process, Range, Reading, Setting, Source, Ties } from './model';
import { GATES_MENTION } from './names';
import type { Scope } from './scope';
import { holdsVariable } from './templates';
import { Variables } from './variables';

/** A setting, before its place is known. */
export type Entry = Omit<Setting, 'component' | 'line' | 'list'>;

const MOST_REMARKS = 20;
const IN_BRANCH = 'It stands in a branch of a template, which may not be taken.';
const RUNNING = 'It is in a report of a running process. Change the config that starts it.';
const MENTIONED = 'Only a search of the text found it, so no edit is proven safe.';
const UNCERTAIN = 'It is not certain that a Kubernetes component receives it.';
const STRANGERS = "Nothing says that a Kubernetes component receives it, and the names are mostly not Kubernetes'.";
const OPENSHIFT_OWN = 'It belongs to OpenShift, not to a Kubernetes component.';
const PASSED_ON = "OpenShift passes Kubernetes' gates on, but may have one of its own by this name.";
/** Where the receiver is not shown, only the flags that bear on gates are taken for a component's. */
const GATE_FLAGS = /^(feature-gates|runtime-config|config|config-dir|(emulated|min-compatibility)-version)$/;

const bearsOnGates = ({ kind, name }: Entry): boolean =>
  kind === 'gate' || kind === 'runtime-config' || (kind === 'flag' && GATE_FLAGS.test(name));

interface Gathering {
  scope: Scope;
  process: Process;
  /** Arguments that are not in view may be added to it. */
  open?: boolean;
}

/** Gathers what the readers find in one input, by the process that it reaches. */
export class Collector {
  readonly lineAt: (offset: number) => number;
  readonly variables = new Variables();
  /** Where the entries begin whose variables the input gives a value. */
  readonly expanded = new Set<number>();
  readonly ties: Ties = { lists: [], variables: [], layers: [], sought: [], blocks: [] };
  release?: string;
  private readonly gatherings = new Map<string, Gathering>();
  private readonly reading: Pick<Reading, 'skipped' | 'gaps' | 'notices'> = { skipped: [], gaps: [], notices: [] };
  private readonly covered: Uint8Array;
  private readonly branchStarts: number[];
  private lists = 0;
  private shown = 0;
  private foreign = 0;

  constructor(
    readonly input: Input,
    readonly isGate: (name: string) => boolean,
    /** Counts the settings that the whole check may still take. */
    private readonly budget: { settings: number },
    private readonly branches: Range[],
    /** Reads a string that may hold a config or a command of its own. */
    readonly readText: (source: Excerpt, scope: Scope) => void,
  ) {
    this.lineAt = linesOf(input.text);
    this.covered = new Uint8Array(input.text.length);
    this.branchStarts = branches.map(({ start }) => start);
  }

  /** Keeps the search for mentions out of what a reader has understood. */
  cover({ start, end }: Range): void {
    this.covered.fill(1, start, end);
  }

  isCovered = (offset: number): boolean => this.covered[offset] === 1;

  isTaken = ({ start, end }: Range): boolean => this.covered.subarray(start, end).includes(1);

  hasComment = (start: number, end: number): boolean =>
    /(^|\s)#/.test(this.input.text.slice(start, end) + /.*/.exec(this.input.text.slice(end, end + 200))![0]);

  /** Reads a part, and tells whether it is about a component's settings: it has some, or names gates that are not another's. */
  takes(source: Excerpt, read: () => unknown): boolean {
    const { shown, foreign } = this;
    read();
    return this.shown > shown || (this.foreign === foreign && GATES_MENTION.test(source.text));
  }

  /** A character in the file that only looks like the one that was meant. */
  oddCharacterAt({ start, end }: Range): Setting['fault'] {
    const around = this.input.text.slice(Math.max(start - 1, 0), end + 1);
    return oddCharacterIn(start <= 1 ? around.replace(/^\ufeff/, '') : around);
  }

  gap(cause: Gap['cause'], offset: number, message: string): void {
    const { gaps } = this.reading;
    if (gaps.length < MOST_REMARKS && !gaps.some((gap) => gap.message === message))
      gaps.push({ cause, line: this.lineAt(offset), message });
  }

  notice(offset: number, message: string): void {
    if (this.reading.notices.length < MOST_REMARKS) this.reading.notices.push({ line: this.lineAt(offset), message });
  }

  /** Takes the settings of one flag or one map. */
  add(scope: Scope, source: Source, entries: Entry[]): void {
    for (const { kind, range } of entries) if (kind === 'gate' || scope.standing === 'shown') this.cover(range);
    const isShown = scope.standing === 'shown' && !scope.unused;
    const kept = isShown ? entries : entries.filter(bearsOnGates);
    if (kept.length === 0) return;
    if ((this.budget.settings -= kept.filter(({ kind }) => kind === 'gate').length) < 0) {
      const most = LIMITS.settings.toLocaleString('en');
      throw new InputError(`the input holds over ${most} settings of gates, the most that one check takes.`);
    }
    const { process } = this.gathering(scope, source);
    const list = this.lists++;
    if (scope.standing === 'other') this.foreign++;
    else if (isShown || kept.some(({ kind }) => kind === 'gate')) this.shown++;
    for (const entry of kept) {
      const { start } = entry.range;
      const inBranch = start < (this.branches[lastAtOrBefore(this.branchStarts, start)]?.end ?? 0);
      const condition = inBranch ? IN_BRANCH : (entry.doubt ?? scope.doubt);
      const doubt = condition ?? scope.reason;
      const found = scope.running ? RUNNING : scope.mention ? MENTIONED : undefined;
      const obstacle = found ?? condition ?? scope.locked ?? (isShown ? undefined : UNCERTAIN);
      if (condition) process.branches = true;
      process.settings.push({
        ...entry,
        component: scope.component,
        line: this.lineAt(start),
        list,
        removal: (typeof entry.removal === 'string' && !found && entry.removal) || (obstacle ?? entry.removal),
        ...(doubt && { doubt }),
        ...(scope.mention && { mention: true }),
      });
    }
  }

  /** The process takes arguments that are not in view. */
  open(scope: Scope): void {
    this.gathering(scope, 'command').open = true;
  }

  private gathering(scope: Scope, given: Source): Gathering {
    const { group, component, standing, unused, config, installer } = scope;
    const source = scope.running ? 'running' : given;
    const key = `${group} ${component} ${source} ${standing} ${unused}`;
    if (!this.gatherings.has(key)) {
      const process: Process = { file: this.input.file, component, source, settings: [] };
      if (source === 'config' && config?.typed) process.typed = true;
      // A bare `featureGates` map may have been cut from kubeadm's config as well as from a component's.
      if (!component && (installer ? installer.mixed : source === 'config')) process.mixed = true;
      this.gatherings.set(key, { scope, process });
    }
    return this.gatherings.get(key)!;
  }

  /** Skips the gates that reach no component, and tells whether the process is still to be judged. */
  private sift({ scope, process }: Gathering): boolean {
    const gates = process.settings.filter(({ kind }) => kind === 'gate');
    const named = gates.filter(({ name }) => name && !holdsVariable(name));
    const isKnown = ({ name }: Setting) => this.isGate(name.replace(/^kube:/, ''));
    const skip = (settings: Setting[], reason: string) => {
      // What follows a `token=…` that strayed into a list is the rest of its value.
      const swallowing = new Set<number>();
      for (const { name, value, line, list } of settings) {
        if (!swallowing.has(list)) this.reading.skipped.push({ gate: name, file: process.file, line, reason });
        if (/^[a-z]/.test(name) && !/^(true|false)$/i.test(value ?? 'true')) swallowing.add(list);
      }
    };
    if (scope.openShift && !scope.unused) {
      skip(
        named.filter((gate) => !isKnown(gate)),
        OPENSHIFT_OWN,
      );
      process.settings = named.filter(isKnown).map((gate) => ({ ...gate, doubt: PASSED_ON, removal: PASSED_ON }));
      return process.settings.length > 0;
    }
    const known = named.filter((gate) => gate.value !== null && isKnown(gate));
    const areStrangers = scope.standing === 'guessed' && named.length > 0 && known.length * 2 <= named.length;
    const reason = scope.unused ?? (scope.standing === 'other' ? scope.reason : areStrangers ? STRANGERS : undefined);
    if (reason) skip(gates, reason);
    // Many programs have a `--config`, so it counts only beside gates.
    const counts = ({ kind, name }: Setting) =>
      kind === 'gate' || (scope.standing === 'named' && !/^config|^feature/.test(name));
    return !reason && process.settings.some((setting) => scope.standing === 'shown' || counts(setting));
  }

  finish(): Reading {
    const judged = [...this.gatherings.values()].filter((gathering) => this.sift(gathering));
    const apisOf = ({ process }: Gathering) => process.settings.filter(({ kind }) => kind === 'runtime-config');
    const showing = judged.filter(({ scope }) => scope.installer?.showsApis);
    const ofCluster = new Map(showing.map(({ scope }) => [scope.cluster, [] as Setting[]]));
    for (const gathering of judged)
      for (const api of apisOf(gathering)) ofCluster.get(gathering.scope.cluster)?.push(api);

    for (const gathering of judged) {
      const { scope, process, open } = gathering;
      const isServer = process.component === 'kube-apiserver';
      const apis = ((isServer || !process.component) && ofCluster.get(scope.cluster)) || apisOf(gathering);
      // Only a whole command line shows that the flag is missing: an installer or a patch may keep it elsewhere.
      const isWhole = process.source === 'command' && !scope.patch && !scope.mention && !open;
      const isShown = isServer ? isWhole || apis.length > 0 : !process.component && ofCluster.has(scope.cluster);
      if (isShown && !apis.some(({ name }) => holdsVariable(name))) process.apis = apis;
    }
    const { gaps } = this.reading;
    const processes = judged.map(({ process }) => process);
    for (const { kind, name, value, range } of processes.flatMap(({ settings }) => settings)) {
      if (kind === 'gate' && holdsVariable(`${name} ${value}`) && !this.expanded.has(range.start))
        this.gap('template', range.start, 'A variable stands among the gates. Check the expanded text too.');
    }
    const outcome = gaps.length > 0 ? 'not-understood' : processes.length > 0 ? 'judged' : 'not-ours';
    return { file: this.input.file, outcome, processes, ...this.reading, release: this.release, ties: this.ties };
  }
}
