import { stateAt } from '@/lib/lifecycle/releases';
import { listed, onOff } from '@/lib/text/wording';
import type { Judgement } from '../model';
import { judgement, type Program } from './judgement';
import { switchFor } from './switches';

interface Breach {
  gate: string;
  required: string;
}

const MOST_NAMED = 5;

function describe(breaches: Breach[]): string {
  const pairs = breaches.slice(0, MOST_NAMED).map(({ gate, required }) => `${gate} requires ${required}`);
  return listed(breaches.length > MOST_NAMED ? [...pairs, `${breaches.length - MOST_NAMED} more`] : pairs);
}

const names = (all: string[]): string => listed([...new Set(all)]);

/**
 * Judgements on the settings that leave a gate on while one that it requires is off, by the name to blame.
 * `values` holds what the process is given. `incomplete` says that it may be given more.
 */
export function dependencyJudgements(
  program: Program,
  values: Map<string, boolean>,
  incomplete: boolean,
): Map<string, Judgement> {
  const { index, target, component, scope } = program;
  if (scope !== 'kubernetes') return new Map();

  /** A gate's value, and the name of the setting that gives it. */
  function effect(name: string): { on: boolean | null; by?: string } {
    const gate = index.gate('kubernetes', name);
    const state = gate ? stateAt(gate, program.emulated ?? target, component) : null;
    if (!state) return { on: null };
    const by = [name, switchFor(state)?.name].find((setting) => setting && values.has(setting));
    return { on: by ? values.get(by)! : state.default, by };
  }

  const blamed = new Map<string, Breach[]>();
  for (const { name: gate, requires } of index.dependents(target.minor)) {
    const dependent = effect(gate);
    if (!dependent.on) continue;
    for (const required of requires) {
      const { on, by } = effect(required);
      const culprit = dependent.by === gate ? gate : (by ?? dependent.by);
      if (on === false && culprit) blamed.set(culprit, [...(blamed.get(culprit) ?? []), { gate, required }]);
    }
  }

  const doubt = incomplete ? ' A variable or another file of this process may mend that.' : '';
  return new Map(
    [...blamed].map(([culprit, breaches]) => {
      const [dependents, required] = [
        names(breaches.map((one) => one.gate)),
        names(breaches.map((one) => one.required)),
      ];
      const own = dependents === culprit;
      const statement = own
        ? `${culprit} requires ${required}, which is off.`
        : `With ${culprit} ${onOff(values.get(culprit)!)}, a gate is on while one that it requires is off: ${describe(breaches)}.`;
      const fix = own
        ? `Turn on ${required} too.`
        : required === culprit
          ? `Turn off ${dependents} too.`
          : `Turn on ${required}, or turn off ${dependents}.`;
      const since = index
        .gate('kubernetes', breaches[0]!.gate)!
        .cells.find(({ requires }) => requires.length > 0)?.release;
      const gate = index.gate('kubernetes', culprit);
      return [
        culprit,
        judgement(program, 'dependency', { gate, since, statement: statement + doubt, fix, unsure: incomplete }),
      ];
    }),
  );
}
