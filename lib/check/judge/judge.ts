import type { Target } from '@/lib/lifecycle/releases';
import { holdsVariable } from '../extract/templates';
import type { Entry, Judgement } from '../model';
import { dependencyJudgements } from './dependencies';
import { readEmulation } from './emulation';
import { judgement, type Program } from './judgement';
import { judgeName } from './names';
import { dialectOf, parseAssignments, type Setting } from './parser';
import type { Process } from './processes';
import type { RuleIndex } from './rule-index';
import { judgeState } from './states';

const VARIABLE = 'It holds a variable that is not expanded here. Check the expanded text.';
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

export const isRefused = ({ result }: Outcome): boolean => typeof result !== 'string' && result.severity === 'error';

/** Judges processes as the programs of one release would. */
export class Judge {
  private readonly known = new Map<string, Judgement | null>();

  constructor(
    private readonly index: RuleIndex,
    readonly target: Target,
  ) {}

  /** The program that takes a process's gates, or the one gate of that name. */
  programFor(process: Process, name = ''): Program {
    const { index, target } = this;
    const { component, mixed } = process.receiver;
    if (component === 'kubeadm' || (mixed && !index.gate('kubernetes', name) && index.gate('kubeadm', name))) {
      return { index, target, component: 'kubeadm', scope: 'kubeadm', emulated: null };
    }
    const emulation = this.emulation(process);
    return {
      index,
      target,
      component,
      scope: 'kubernetes',
      emulated: emulation && 'minor' in emulation ? emulation : null,
    };
  }

  outcomesOf(process: Process): Outcome[] {
    const { assignments, receiver, branches } = process;
    const outcomes = parseAssignments(assignments, receiver, dialectOf(receiver, this.target.minor)).map((setting) => {
      const program = this.programFor(process, setting.name);
      if (branches) Object.assign(setting, { overriddenBy: undefined, reach: 'validated' });
      return {
        entry: setting.entry,
        name: setting.name,
        on: setting.on,
        program,
        result: this.resultOf(program, setting),
      };
    });

    const accepted = outcomes.filter((outcome) => typeof outcome.result !== 'string' && !isRefused(outcome));
    const values = new Map(accepted.map(({ name, on }) => [name, on!]));
    const incomplete = Boolean(process.hasMore || branches) || outcomes.some(({ entry }) => unexpanded(entry));
    const breaches = dependencyJudgements(this.programFor(process), values, incomplete);
    for (const outcome of accepted) outcome.result = breaches.get(outcome.name) ?? outcome.result;
    return [...this.flagOutcomes(process), ...outcomes];
  }

  private emulation({ emulatedVersions: flags, receiver }: Process) {
    if (flags.length === 0 || flags.some(unexpanded)) return null;
    return readEmulation(this.index, this.target, dialectOf(receiver, this.target.minor), flags);
  }

  private flagOutcomes(process: Process): Outcome[] {
    const entry = process.emulatedVersions.at(-1);
    if (!entry) return [];
    const about = { entry, name: entry.name, on: null, program: this.programFor(process) };
    if (process.emulatedVersions.some(unexpanded)) return [{ ...about, result: VARIABLE }];
    const emulation = this.emulation(process);
    return emulation && 'fix' in emulation
      ? [{ ...about, result: judgement(about.program, 'invalid', emulation) }]
      : [];
  }

  /** The name is judged before the value. */
  private resultOf(program: Program, setting: Setting): Outcome['result'] {
    const { entry, name, on, syntaxFault, valueFault, overriddenBy, reach } = setting;
    const overridden = overriddenBy && `Another value, on line ${overriddenBy.line}, overrides it.`;
    if (reach === 'dropped') return overridden!;
    if (holdsVariable(name)) return VARIABLE;
    if (syntaxFault) return judgement(program, 'invalid', syntaxFault);
    const onName = this.once(program, `name ${on} ${name}`, () => judgeName(program, shown(name), on));
    if (onName) return onName;
    if (unexpanded(entry)) return VARIABLE;
    if (entry.nameOnly) return 'This release accepts the name, and the message does not give its value.';
    if (valueFault) return judgement(program, 'invalid', { ...valueFault, gate: this.index.gate(program.scope, name) });
    const onState = this.once(program, `state ${on} ${name}`, () => judgeState(program, name, on!))!;
    return overridden && !(onState.severity === 'error' && reach === 'validated') ? overridden : onState;
  }

  /** A fleet's manifests repeat the same few settings many times. */
  private once({ component, emulated }: Program, question: string, answer: () => Judgement | null): Judgement | null {
    const key = `${component} ${emulated?.minor} ${question}`;
    if (!this.known.has(key)) this.known.set(key, answer());
    return this.known.get(key)!;
  }
}
