import { memoize, uniqBy } from 'es-toolkit';
import type { Setting } from '@/lib/input/model';
import type { Platform } from '@/lib/lifecycle/platform';
import type { Target } from '@/lib/lifecycle/releases';
import { readMinor } from './emulation';
import { dialectOf, readGates, type GateSubject } from './gate-list';
import { absent } from './gates/absent';
import { dependency } from './gates/dependency';
import { ignored } from './gates/ignored';
import { locked } from './gates/locked';
import { misplaced } from './gates/misplaced';
import { discarded, overridden } from './gates/overridden';
import { stage } from './gates/stage';
import { syntax } from './gates/syntax';
import { unemulated } from './gates/unemulated';
import { unknown } from './gates/unknown';
import { unserved } from './gates/unserved';
import { value } from './gates/value';
import { versionFlag } from './gates/version-flag';
import type { Judgement, Program, Receiver, Rule } from './model';
import { standingOf } from './option-list';
import { deprecated } from './options/deprecated';
import { needsGate } from './options/needs-gate';
import { refused } from './options/refused';
import type { RuleIndex } from './rule-index';

// In the order in which a component looks at a setting: the first answer stands.
const GATE_RULES = [
  ...[discarded, syntax, absent, misplaced, unknown, value, ignored, locked, overridden],
  ...[dependency, unserved, unemulated, stage],
];
const OPTION_RULES = [refused, needsGate, deprecated];

/** What a release makes of a setting: a judgement, or the reason to skip it. */
type Outcome<Subject> = Subject & { result: Judgement | string };
export type Judged<Subject> = Subject & { result: Judgement };

export const isJudged = <Subject>(outcome: Outcome<Subject>): outcome is Judged<Subject> =>
  typeof outcome.result !== 'string';

/** A setting that no rule answers for has no outcome. */
function apply<Subject>(rules: Rule<Subject>[], subjects: Subject[], receiver: Receiver): Outcome<Subject>[] {
  const answers = new Map<Subject, Judgement | string>();
  let open = subjects;
  for (const rule of rules) {
    const scene = { receiver, open };
    open = open.filter((subject) => {
      const answer = rule(subject, scene);
      if (answer) answers.set(subject, answer);
      return !answer;
    });
  }
  return subjects.flatMap((subject) => (answers.has(subject) ? { ...subject, result: answers.get(subject)! } : []));
}

/** Judges processes as the programs of one release would. */
export class Judge {
  /** One object for each program, by which the rules keep their answers. */
  private readonly program = memoize((program: Program) => program, {
    getCacheKey: ({ component, emulated }) => `${component} ${emulated?.minor}`,
  });

  constructor(
    private readonly index: RuleIndex,
    private readonly target: Target,
    private readonly platform: Platform | null,
  ) {}

  /** The program that takes a process's gates, or the one gate of that name. */
  programFor(receiver: Receiver, name = ''): Program {
    const { index, target, platform } = this;
    const { component, mixed } = receiver;
    if (component === 'kubeadm' || (mixed && !index.gate('kubernetes', name) && index.gate('kubeadm', name))) {
      return this.program({ index, target, platform, component: 'kubeadm', scope: 'kubeadm', emulated: null });
    }
    const minor = readMinor(receiver, 'emulated-version', target.minor);
    const emulated = typeof minor === 'string' && minor !== target.minor ? index.target(minor) : null;
    return this.program({ index, target, platform, component, scope: 'kubernetes', emulated });
  }

  gatesOf(receiver: Receiver): Outcome<GateSubject>[] {
    const gates = readGates(receiver, dialectOf(receiver, this.target.minor)).map((gate): GateSubject => {
      const subject = { ...gate, program: this.programFor(receiver, gate.name) };
      return receiver.branches ? { ...subject, overriddenBy: undefined, reach: 'validated' } : subject;
    });
    const flags = uniqBy(receiver.versionFlags.toReversed(), ({ name }) => name).map((setting): GateSubject => {
      const [name, program] = [`--${setting.name}`, this.programFor(receiver)];
      return { setting, name, program, on: null, prefix: '', mixesPrefixes: false, reach: 'validated' };
    });
    return [...apply([versionFlag], flags.reverse(), receiver), ...apply(GATE_RULES, gates, receiver)];
  }

  /** Null where the facts do not cover the option. Its `result` is null where it is fine. */
  optionOf(setting: Setting, receiver: Receiver, everyone: Receiver[]) {
    const standing = standingOf(this.index.rules.options, setting, this.target.version);
    if (!standing) return null;
    const meant = standing.option ? null : this.index.suggestOption(standing);
    const peers = () => everyone.filter(({ component }) => component === null || component === standing.component);
    const outcomes = apply(OPTION_RULES, [{ setting, standing, meant, peers }], receiver);
    return { standing, result: outcomes.find(isJudged)?.result ?? null };
  }
}
