import type { Target } from '@/lib/lifecycle/releases';
import { holdsVariable } from '../extract/templates';
import type { Entry, Judgement, Process } from '../model';
import { apiVersionJudgement } from './api-versions';
import { dependencyJudgements } from './dependency-judgements';
import { judgement, type Program } from './judgement';
import { judgeName } from './names';
import { dialectOf, parseAssignments, type Fault, type Setting } from './parser';
import { ignoresItsGates, validatedSets } from './processes';
import type { RuleIndex } from './rule-index';
import { judgeState } from './states';
import { minCompatibilityFault, minCompatibilityOf, readEmulation } from './version-flags';

const VARIABLE = 'It holds a variable that is not expanded here. Check the expanded text.';
const CUT_OFF = 'The line is cut off inside the name. Give the whole line, as journalctl --no-pager prints it.';
const IGNORED = {
  statement: 'It has no effect: with --config, kube-proxy takes its gates from that file alone.',
  fix: 'Delete it. If it was meant to apply, put it under featureGates in that file, and check the file.',
};
const LONGEST_SHOWN = 200;

export const shown = (text: string): string =>
  text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text;
const unexpanded = ({ name, value }: Entry): boolean => holdsVariable(name) || holdsVariable(value ?? '');

/** What a release makes of one entry. */
export interface Outcome extends Pick<Setting, 'entry' | 'name' | 'on'> {
  program: Program;
  /** Or the reason to skip it. */
  result: Judgement | string;
}

export interface Judged extends Outcome {
  result: Judgement;
}

export const isJudged = (outcome: Outcome): outcome is Judged => typeof outcome.result !== 'string';

/** Judges processes as the programs of one release would. */
export class Judge {
  private readonly known = new Map<string, Judgement | null>();

  constructor(
    private readonly index: RuleIndex,
    private readonly target: Target,
  ) {}

  /** The program that takes a process's gates, or the one gate of that name. */
  programFor(process: Process, name = ''): Program {
    const { index, target } = this;
    const { component, mixed } = process.receiver;
    if (component === 'kubeadm' || (mixed && !index.gate('kubernetes', name) && index.gate('kubeadm', name))) {
      return { index, target, component: 'kubeadm', scope: 'kubeadm', emulated: null };
    }
    const emulation = process.emulatedVersions.length > 0 ? readEmulation(index, target, process) : null;
    const emulated = emulation && 'minor' in emulation ? emulation : null;
    return { index, target, component, scope: 'kubernetes', emulated };
  }

  outcomesOf(process: Process): Outcome[] {
    const { assignments, receiver, branches, merge } = process;
    const outcomes = parseAssignments(assignments, receiver, dialectOf(receiver, this.target.minor)).map((setting) => {
      const { entry, name, on } = setting;
      const program = this.programFor(process, name);
      if (branches) Object.assign(setting, { overriddenBy: undefined, reach: 'validated' });
      return { entry, name, on, program, result: this.resultOf(process, program, setting) };
    });

    const program = this.programFor(process);
    const accepted = outcomes
      .filter(isJudged)
      .filter(({ result }) => result.severity !== 'error' && result.verdict !== 'ignored');
    const values = new Map(accepted.map(({ name, on }) => [name, on!]));
    const hasHoles = Boolean(branches) || outcomes.some(({ entry }) => unexpanded(entry));
    const breaches = new Map(
      validatedSets(process, values)
        .toReversed()
        .flatMap((set) => dependencyJudgements(program, set, hasHoles || (set !== values && merge!.incomplete))),
    );
    for (const outcome of accepted) {
      const unserved = outcome.on ? apiVersionJudgement(program, process, outcome.name) : null;
      outcome.result = breaches.get(outcome.name) ?? unserved ?? outcome.result;
    }
    return [...this.flagOutcomes(process, program), ...outcomes];
  }

  /** Only a flag that is refused, or cannot be read, is reported. */
  private flagOutcomes(process: Process, program: Program): Outcome[] {
    const outcomeOf = (flags: Entry[], read: () => Target | Fault | null): Outcome[] => {
      const entry = flags.at(-1);
      if (!entry) return [];
      const about = { entry, name: entry.name, on: null, program };
      if (flags.some(unexpanded)) return [{ ...about, result: VARIABLE }];
      const fault = read();
      return fault && 'fix' in fault ? [{ ...about, result: judgement(program, 'invalid', fault) }] : [];
    };
    return [
      ...outcomeOf(process.emulatedVersions, () => readEmulation(this.index, this.target, process)),
      ...outcomeOf(minCompatibilityOf(process), () => minCompatibilityFault(process, this.target, program.emulated)),
    ];
  }

  /** The name is judged before the value. */
  private resultOf(process: Process, program: Program, setting: Setting): Outcome['result'] {
    const { entry, name, on, syntaxFault, valueFault, overriddenBy, reach } = setting;
    const replaced = process.merge?.replaced.get(name);
    if (replaced?.deleted) return `The null at ${replaced.by} deletes this key before the kubelet validates it.`;
    const overridden = overriddenBy
      ? `Another value, on line ${overriddenBy.line}, overrides it.`
      : replaced && `Another value, at ${replaced.by}, overrides it.`;
    if (reach === 'dropped') return overridden!;
    if (holdsVariable(name)) return VARIABLE;
    if (syntaxFault) return judgement(program, 'invalid', syntaxFault);
    const ignored = ignoresItsGates(process);
    const onName = !ignored && this.once(program, `name ${name}`, () => judgeName(program, shown(name)));
    if (onName && entry.cutOff && onName.verdict === 'unknown') return CUT_OFF;
    if (onName) return onName;
    if (unexpanded(entry)) return VARIABLE;
    if (entry.nameOnly) return 'This release accepts the name, and the message does not give its value.';
    const gate = this.index.gate(program.scope, name);
    if (valueFault) return judgement(program, 'invalid', { ...valueFault, gate });
    if (ignored) return judgement(program, 'ignored', { ...IGNORED, gate });
    const onState = this.once(program, `state ${on} ${name}`, () => judgeState(program, name, on!))!;
    return overridden && !(onState.severity === 'error' && reach === 'validated' && !replaced) ? overridden : onState;
  }

  /** A fleet's manifests repeat the same few settings many times. */
  private once({ component, emulated }: Program, question: string, answer: () => Judgement | null): Judgement | null {
    const key = `${component} ${emulated?.minor} ${question}`;
    if (!this.known.has(key)) this.known.set(key, answer());
    return this.known.get(key)!;
  }
}
